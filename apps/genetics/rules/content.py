"""Coats and the coefficients of heredity, as published. The models say what each number means."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text, gettext_noop

# The sprite as it was drawn. It has no row, and is dominant over every other coat.
COMMON = "common"


@dataclass(frozen=True)
class Swap:
    colour: str
    becomes: str


@dataclass(frozen=True)
class LeftOut:
    species: str


@dataclass(frozen=True, kw_only=True)
class Coat(Spec):
    """A rare coat. With no `species` it is general, and fits all but those `left_out`."""

    table = "coats"

    name: Text
    species: str | None
    left_out: tuple[LeftOut, ...] = ()
    rank: int
    weight: float
    appeal: float
    price: float
    dark: str
    light: str
    tint: float
    eyes: str = "#221c22"
    swaps: tuple[Swap, ...] = ()

    def fits(self, species: str) -> bool:
        return self.species in (None, species) and LeftOut(species) not in self.left_out

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.key == COMMON:
            yield "key", gettext_noop("This key is that of the coat that every species has.")
        if self.species and self.left_out:
            yield "left_out", gettext_noop("Only a general coat can leave species out.")


@dataclass(frozen=True, kw_only=True)
class GeneticsTuning(Tuning):
    table = "genetics_tuning"

    mutation_chance: float
    region_km: int
    coats_in_a_region: int
    lab_carrier_chance: float
    rescue_allele_chance: float

    stature_appeal: float
    stature_size: float
    fertility_speed: float
    hardiness_range: float
    inbred_fertility: float
    inbred_hardiness: float

    two_stars: int
    three_stars: int
    four_stars: int
    five_stars: int
    star_appeal: float
    star_price: float

    test_points: int
    test_exponent: float

    @property
    def thresholds(self) -> tuple[int, int, int, int]:
        return self.two_stars, self.three_stars, self.four_stars, self.five_stars

    def faults(self) -> Iterator[tuple[str, str]]:
        for fewer, more in pairwise(("two_stars", "three_stars", "four_stars", "five_stars")):
            if getattr(self, fewer) > getattr(self, more):
                yield more, gettext_noop("More stars cannot take fewer points.")
