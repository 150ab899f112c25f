"""Which coats a player could not tell apart."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from apps.genetics.rules.content import COMMON
from apps.genetics.rules.painting import LEAST_DIFFERENCE, Recipe, difference, painted
from apps.sprites.rules.boxes import Box


def wardrobe(boxes: Sequence[Box], coats: Mapping[str, Recipe]) -> dict[str, tuple[Box, ...]]:
    """A sprite in each of its coats, the common one first."""
    return {COMMON: tuple(boxes), **{key: painted(boxes, coat) for key, coat in coats.items()}}


def look_alikes(looks: Mapping[str, Sequence[Box]]) -> Iterator[tuple[str, str]]:
    for one, other in combinations(looks, 2):
        if difference(looks[one], looks[other]) < LEAST_DIFFERENCE:
            yield one, other
