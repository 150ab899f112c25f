"""Stature, fertility and hardiness, and the stars that sum them up.

Each trait has six genes, and each gene two alleles, good or poor. `genes` has one digit a gene:
its number of good alleles. A trait's points are the sum of its digits, from 0 to 12.
"""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.content import GeneticsTuning


class Traits(NamedTuple):
    stature: int
    fertility: int
    hardiness: int


# The shape of stored genes, not balance.
GENES_A_TRAIT = 6
GENES = GENES_A_TRAIT * len(Traits._fields)
AVERAGE_POINTS = GENES_A_TRAIT
TOP_POINTS = 2 * GENES_A_TRAIT
AVERAGE_GENES = "1" * GENES
AVERAGE_STARS = 3
STARS = range(1, 6)


def by_trait(genes: str) -> list[str]:
    return [genes[start : start + GENES_A_TRAIT] for start in range(0, GENES, GENES_A_TRAIT)]


@lru_cache(maxsize=4096)
def traits_of(genes: str) -> Traits:
    return Traits(*(sum(map(int, part)) for part in by_trait(genes)))


def stars_for(content: Catalogue, points: int) -> int:
    """`points` is the sum of the three traits."""
    return 1 + bisect_right(content.one(GeneticsTuning).thresholds, points)


def above_average(points: int) -> float:
    """From -1 for a trait's lowest points to 1 for its highest."""
    return (points - AVERAGE_POINTS) / AVERAGE_POINTS
