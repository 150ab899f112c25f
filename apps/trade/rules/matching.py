"""Whether an animal on offer would do well in a zoo."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import odds, pedigree
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.heredity import Genome
from apps.zoo.rules import breeding, grid
from apps.zoo.rules.comfort import Comfort, comfort_on
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Source, Whereabouts, block

# From this score up, ground is called good rather than poor.
GOOD = 0.7


def free_places(
    estate: Estate, content: Catalogue, species: Species, hardiness: float = 1
) -> Iterator[Comfort]:
    """How a newcomer would feel on each place that is free for it."""
    size = species.width, species.depth
    for corner in grid.free_blocks(grid.free_cells(estate), *size):
        cells = [estate.cells[at] for at in block(*corner, *size)]
        yield comfort_on(content, species, cells, hardiness)


def suits(estate: Estate, content: Catalogue, species: str, hardiness: float) -> bool:
    places = free_places(estate, content, content.get(Species, species), hardiness)
    return any(comfort.safe and comfort.fertility >= GOOD for comfort in places)


def mates_for(estate: Estate, content: Catalogue, animal: AnimalState) -> list[AnimalState]:
    """The zoo's animals that it could breed with, once bought and placed beside them."""
    bought = replace(animal, zoo_id=estate.zoo.id, source=Source.ZOO, x=1, y=1)
    return [
        own
        for own in estate.animals
        if own.species == animal.species
        and own.state != Whereabouts.FOR_SALE
        and breeding.mismatch(content, replace(own, x=1, y=1), bought) is None
    ]


def best_mates_for(estate: Estate, content: Catalogue, animal: AnimalState) -> list[AnimalState]:
    """By the known chance of a rare coat, then the least inbreeding, then the best traits."""

    @cache
    def rare(coat: str, carried: str | None) -> float:
        known = odds.known_of(Genome(coat, carried or COMMON), tested=carried is not None)
        coats = odds.coat_odds(content, animal.species, animal.known, known).coats
        # Rounded, so that mutations decide nothing.
        return round(sum(chance for key, chance in coats.items() if key != COMMON), 1)

    def merit(mate: AnimalState) -> tuple[float, float, int]:
        genome, kinship = mate.known.genome, pedigree.inbreeding(tree, mate.family_tree)
        return rare(mate.coat, genome.carried if genome else None), -kinship, sum(mate.traits)

    tree = animal.family_tree
    return sorted(mates_for(estate, content, animal), key=merit, reverse=True)
