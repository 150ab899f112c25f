"""Which coats a species has, which of two alleles shows, and where rare ones are found."""

import math
from collections.abc import Sequence

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.core.rules.randomness import draw, seeded
from apps.genetics.rules.content import COMMON, Coat, GeneticsTuning
from apps.world.rules.geometry import Spot


@cached_in_catalogue(maxsize=1024)
def rare_coats(content: Catalogue, species: str) -> Sequence[Coat]:
    """Those that can still appear, from the most dominant to the most recessive."""
    fitting = (coat for coat in content.offered(Coat) if coat.fits(species))
    return tuple(sorted(fitting, key=lambda coat: recessiveness(content, coat.key)))


def coats_of(content: Catalogue, species: str) -> list[str]:
    return [COMMON, *(coat.key for coat in rare_coats(content, species))]


def recessiveness(content: Catalogue, allele: str) -> tuple[int, str]:
    """Of two alleles, the one for which this is lower shows."""
    return (0, "") if allele == COMMON else (content.get(Coat, allele).rank, allele)


def in_order(content: Catalogue, first: str, second: str) -> tuple[str, str]:
    """The allele that shows, then the one that is carried."""
    if recessiveness(content, first) <= recessiveness(content, second):
        return first, second
    return second, first


def mutations(content: Catalogue, species: str) -> dict[str, float]:
    """What a mutated allele becomes, with the share of each."""
    coats = [coat for coat in rare_coats(content, species) if coat.weight]
    whole = sum(coat.weight for coat in coats)
    return {coat.key: coat.weight / whole for coat in coats}


def regional_coats(content: Catalogue, species: str, spot: Spot) -> list[str]:
    """The rare alleles of a species round this place. Everyone may know them."""
    side = content.one(GeneticsTuning).region_km
    return list(_coats_in(content, species, *(math.floor(km / side) for km in spot)))


@cached_in_catalogue(maxsize=4096)
def _coats_in(content: Catalogue, species: str, *region: int) -> list[str]:
    tuning, rng = content.one(GeneticsTuning), seeded("coats", species, *region)
    found = draw(rng, rare_coats(content, species), tuning.coats_in_a_region, lambda c: c.weight)
    return [coat.key for coat in found]
