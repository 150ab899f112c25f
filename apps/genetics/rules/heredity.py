"""Where an animal's genes come from: its parents, a lab or the wild."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import coats, traits
from apps.genetics.rules.content import COMMON, GeneticsTuning


class Genome(NamedTuple):
    """`coat` is the allele that shows. `carried` and `genes` are secret until a test."""

    coat: str = COMMON
    carried: str = COMMON
    genes: str = traits.AVERAGE_GENES

    @property
    def alleles(self) -> tuple[str, str]:
        return self.coat, self.carried


def of_parents(
    content: Catalogue, species: str, first: Genome, second: Genome, rng: Random
) -> Genome:
    """Each parent gives one of its two alleles of every gene, at even odds."""
    alleles = [rng.choice(first.alleles), rng.choice(second.alleles)]
    mutates = rng.random() < content.one(GeneticsTuning).mutation_chance
    if mutates and (mutations := coats.mutations(content, species)):
        [alleles[rng.randrange(2)]] = rng.choices(list(mutations), list(mutations.values()))
    pairs = zip(first.genes, second.genes, strict=True)
    genes = "".join(str(_passed_on(one, rng) + _passed_on(other, rng)) for one, other in pairs)
    return Genome(*coats.in_order(content, *alleles), genes)


def of_a_lab(content: Catalogue, regional: Sequence[str], rng: Random) -> Genome:
    """Common, and average in each trait. A few carry an allele of the lab's region."""
    carrier = regional and rng.random() < content.one(GeneticsTuning).lab_carrier_chance
    carried = rng.choice(regional) if carrier else COMMON
    return Genome(COMMON, carried, genes_for(traits.traits_of(traits.AVERAGE_GENES), rng))


def of_the_wild(content: Catalogue, regional: Sequence[str], rng: Random) -> Genome:
    chance = content.one(GeneticsTuning).rescue_allele_chance if regional else 0
    alleles = [rng.choice(regional) if rng.random() < chance else COMMON for _ in range(2)]
    genes = "".join(str(rng.getrandbits(1) + rng.getrandbits(1)) for _ in range(traits.GENES))
    return Genome(*coats.in_order(content, *alleles), genes)


def genes_for(points: traits.Traits, rng: Random) -> str:
    """Any of those that give these traits."""
    return "".join(_trait_of(each, rng) for each in points)


def _passed_on(gene: str, rng: Random) -> int:
    return int(rng.getrandbits(1) < int(gene))


def _trait_of(points: int, rng: Random) -> str:
    alleles = [1] * points + [0] * (traits.TOP_POINTS - points)
    rng.shuffle(alleles)
    return "".join(str(sum(gene)) for gene in zip(alleles[::2], alleles[1::2], strict=True))
