"""Whether an animal on offer would do well in a zoo."""

from collections.abc import Iterator
from dataclasses import replace

from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules import breeding, grid
from apps.zoo.rules.comfort import Comfort, comfort_on
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Source, Whereabouts, block

# From this score up, ground is called good rather than poor.
GOOD = 0.7


def free_places(estate: Estate, content: Catalogue, species: Species) -> Iterator[Comfort]:
    """How a newcomer would feel on each place that is free for it."""
    size = species.width, species.depth
    for corner in grid.free_blocks(grid.free_cells(estate), *size):
        yield comfort_on(content, species, [estate.cells[at] for at in block(*corner, *size)])


def suits(estate: Estate, content: Catalogue, species: Species) -> bool:
    places = free_places(estate, content, species)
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
