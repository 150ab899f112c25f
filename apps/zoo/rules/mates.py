"""Which of an animal's possible mates promises the most."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import effects, pedigree, worth
from apps.zoo.rules.state import AnimalState, Source

# What an allele that a baby would only carry counts for, against one that it shows.
_CARRIED_SHARE = 0.1


def as_bought(animal: AnimalState, zoo_id: int) -> AnimalState:
    """Another zoo's animal, as the outside blood that it would be here."""
    return replace(animal, zoo_id=zoo_id, source=Source.ZOO)


def best_first(
    content: Catalogue, animal: AnimalState, mates: Iterable[AnimalState]
) -> list[AnimalState]:
    """By a baby's mean reference price, less for inbreeding. It counts only on what is known."""
    first, tree = animal.known, animal.family_tree

    def promise(mate: AnimalState) -> tuple[float, int]:
        second = mate.known
        alleles = second.genome.alleles if second.genome else (second.coat,)
        carried = _CARRIED_SHARE * fmean(worth.coat_price(content, each) - 1 for each in alleles)
        coat = worth.coat_worth(content, animal.species, first, second) + carried
        baby = replace(mate, inbreeding=pedigree.inbreeding(tree, mate.family_tree))
        fetches = coat * worth.star_worth(content, first, second)
        # Rounded, so that mutations decide nothing.
        return round(fetches * effects.inbred_fertility(content, baby), 2), sum(mate.traits)

    return sorted(mates, key=promise, reverse=True)
