"""Whether an animal on offer would do well in a zoo."""

from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules import breeding, grid, mates
from apps.zoo.rules.comfort import Comfort, comfort_on
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts, block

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
    bought = mates.as_bought(animal, estate.zoo.id)
    return [
        own
        for own in estate.animals
        if own.species == animal.species
        and own.state != Whereabouts.FOR_SALE
        and breeding.blood_mismatch(content, own, bought) is None
    ]


def best_mates_for(estate: Estate, content: Catalogue, animal: AnimalState) -> list[AnimalState]:
    return mates.best_first(content, animal, mates_for(estate, content, animal))
