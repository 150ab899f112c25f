"""How hard a coat is to find, and then to breed."""

import math
from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import coats
from apps.genetics.rules.content import COMMON, GeneticsTuning
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.odds import allele_odds

_SLICES = 800


class Sources(NamedTuple):
    """`region` is the share of regions that hold the allele. Labs and rescues are those in one."""

    region: float
    lab_carrier: float
    rescue_with_one: float
    rescue_with_two: float
    mutation: float


class Start(StrEnum):
    """What a breeder has bought or rescued, besides common animals."""

    SHOWN_AND_CARRIER = "shown_and_carrier"
    TWO_CARRIERS = "two_carriers"
    ONE_SHOWN = "one_shown"
    ONE_CARRIER = "one_carrier"


# For each generation, the copies of the allele in each parent and in the baby that is wanted.
# A baby breeds with neither its parent nor any animal of its own zoo, so a lone founder has to
# wait for a grandchild.
_ROUTES = {
    Start.SHOWN_AND_CARRIER: [(2, 1, 2)],
    Start.TWO_CARRIERS: [(1, 1, 2)],
    Start.ONE_SHOWN: [(2, 0, 1), (1, 0, 1), (1, 2, 2)],
    Start.ONE_CARRIER: [(1, 0, 1), (1, 0, 1), (1, 1, 2)],
}


class Route(NamedTuple):
    """`chances` has, for each generation, that of a birth giving the baby that is wanted."""

    start: Start
    chances: list[float]

    @property
    def births(self) -> float:
        return sum(1 / chance for chance in self.chances)


def sources(content: Catalogue, species: str, coat: str) -> Sources:
    tuning = content.one(GeneticsTuning)
    weights = {each.key: each.weight for each in coats.rare_coats(content, species) if each.weight}
    held = min(tuning.coats_in_a_region, len(weights))
    mutation = tuning.mutation_chance * coats.mutations(content, species).get(coat, 0)
    if coat not in weights or not held:
        return Sources(0, 0, 0, 0, mutation)
    allele = tuning.rescue_allele_chance / held
    return Sources(
        _chance_of_being_drawn(weights.pop(coat), list(weights.values()), held),
        tuning.lab_carrier_chance / held,
        2 * allele * (1 - allele),
        allele**2,
        mutation,
    )


def routes(content: Catalogue, species: str, coat: str) -> list[Route]:
    genomes = Genome(), Genome(COMMON, coat), Genome(coat, coat)

    def chance(first: int, second: int, wanted: int) -> float:
        odds = allele_odds(content, species, genomes[first], genomes[second])
        return odds[genomes[wanted].alleles]

    return [Route(start, [chance(*step) for step in steps]) for start, steps in _ROUTES.items()]


def _chance_of_being_drawn(weight: float, others: Sequence[float], count: int) -> float:
    """Drawing by weight is a race of exponential clocks: this one must be among the first.

    Summing over its time stays quick, where listing the draws would not with dozens of coats.
    """
    first, last = 1e-4 / (weight + sum(others)), 20 / weight
    times = [0, *(first * math.pow(last / first, step / _SLICES) for step in range(_SLICES + 1))]
    total = 0.0
    for start, end in pairwise(times):
        # The chance that exactly so many other clocks have rung, up to count - 1.
        ahead = [1.0] + [0.0] * (count - 1)
        for other in others:
            quiet = math.exp(-other * (start + end) / 2)
            ahead = [same * quiet + fewer * (1 - quiet) for fewer, same in pairwise([0, *ahead])]
        total += (math.exp(-weight * start) - math.exp(-weight * end)) * sum(ahead)
    return total
