"""What a pair's babies will be, from what a player knows of the two parents."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import product
from math import comb
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.genetics.rules import coats, traits
from apps.genetics.rules.content import COMMON, GeneticsTuning
from apps.genetics.rules.heredity import Genome

# The chance of each number of points.
Spread = Mapping[int, float]


class Known(NamedTuple):
    """All that anyone may learn of an animal's genes. `genome` is None until it is tested."""

    coat: str
    traits: traits.Traits
    genome: Genome | None = None

    @property
    def rare_alleles(self) -> set[str]:
        """The coat that it shows, and any that a test has found."""
        return {*(self.genome.alleles if self.genome else (self.coat,))} - {COMMON}


class CoatOdds(NamedTuple):
    """The chances add up to 1. `hidden` is that of a coat which an untested allele decides."""

    coats: Mapping[str, float]
    hidden: float


class _Allele(NamedTuple):
    """One that is not `known` is this coat, or any that is more recessive."""

    coat: str
    known: bool = True


@lru_cache(maxsize=4096)
def known_of(genome: Genome, tested: bool) -> Known:
    return Known(genome.coat, traits.traits_of(genome.genes), genome if tested else None)


@cached_in_catalogue(maxsize=4096)
def coat_odds(content: Catalogue, species: str, first: Known, second: Known) -> CoatOdds:
    """With mutations, from the most dominant coat to the most recessive."""
    found: dict[str, float] = defaultdict(float)
    hidden = 0.0
    for pair, chance in _babies(content, species, first, second):
        shown = min(pair, key=lambda one: (coats.recessiveness(content, one.coat), not one.known))
        if shown.known:
            found[shown.coat] += chance
        else:
            hidden += chance
    keys = sorted(found, key=lambda key: coats.recessiveness(content, key))
    return CoatOdds({key: found[key] for key in keys}, hidden)


def allele_odds(
    content: Catalogue, species: str, first: Genome, second: Genome
) -> dict[tuple[str, str], float]:
    """For two tested parents: the chance of each coat shown, with each coat carried."""
    found: dict[tuple[str, str], float] = defaultdict(float)
    parents = known_of(first, tested=True), known_of(second, tested=True)
    for (one, other), chance in _babies(content, species, *parents):
        found[coats.in_order(content, one.coat, other.coat)] += chance
    return dict(found)


@cached_in_catalogue(maxsize=4096)
def star_odds(content: Catalogue, first: Known, second: Known) -> Mapping[int, float]:
    """Exact for tested parents. For another, each way of having its points counts as much."""
    found = dict.fromkeys(traits.STARS, 0.0)
    for points, chance in _sum_of([points_passed_on(first), points_passed_on(second)]).items():
        found[traits.stars_for(content, points)] += chance
    return found


def _alleles(content: Catalogue, species: str, parent: Known) -> tuple[_Allele, _Allele]:
    if parent.genome:
        return _Allele(parent.coat), _Allele(parent.genome.carried)
    # Nothing can hide behind the most recessive coat.
    return _Allele(parent.coat), _Allele(
        parent.coat, known=parent.coat == coats.coats_of(content, species)[-1]
    )


def _babies(
    content: Catalogue, species: str, first: Known, second: Known
) -> Iterator[tuple[tuple[_Allele, _Allele], float]]:
    mutations = coats.mutations(content, species)
    mutating = content.one(GeneticsTuning).mutation_chance if mutations else 0
    square = list(product(_alleles(content, species, first), _alleles(content, species, second)))
    for pair in square:
        yield pair, (1 - mutating) / len(square)
        for kept, (coat, share) in product(pair, mutations.items() if mutating else ()):
            yield (kept, _Allele(coat)), mutating * share / len(pair) / len(square)


@lru_cache(maxsize=1024)
def points_passed_on(parent: Known) -> Spread:
    """Over all three traits. A baby has those of both its parents."""
    if parent.genome:
        good = [int(gene) / 2 for gene in parent.genome.genes]
        return _sum_of({0: 1 - chance, 1: chance} for chance in good)
    return _sum_of(map(_half_of, parent.traits))


def _half_of(points: int) -> Spread:
    """Six of a trait's twelve alleles, of which `points` are good."""
    whole, half = traits.TOP_POINTS, traits.GENES_A_TRAIT
    return {
        good: comb(points, good) * comb(whole - points, half - good) / comb(whole, half)
        for good in range(half + 1)
    }


def _sum_of(spreads: Iterable[Spread]) -> Spread:
    def add(first: Spread, second: Spread) -> Spread:
        total: dict[int, float] = defaultdict(float)
        for (one, its_chance), (other, chance) in product(first.items(), second.items()):
            total[one + other] += its_chance * chance
        return dict(total)

    return reduce(add, spreads)
