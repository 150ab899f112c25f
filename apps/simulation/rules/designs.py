"""Layouts to compare: a zoo packed in rows, and pens laid one after another along the land."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count, islice

from apps.content.rules.catalogue import Catalogue
from apps.world.rules.content import Biome
from apps.zoo.rules import grid
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import (
    AnimalState,
    DecorationState,
    Estate,
    Position,
    Source,
    Whereabouts,
)


@dataclass(frozen=True)
class Pen:
    """`animals` has each one's species. Two pens of one biome that touch make one habitat."""

    biome: str
    size: int
    animals: tuple[str, ...] = ()
    decorations: tuple[str, ...] = ()


@dataclass(frozen=True)
class Design:
    """Pens run to and fro in bands of `band` rows. `sites` has each building's cell."""

    pens: tuple[Pen, ...]
    band: int
    sites: tuple[Position, ...]


def in_rows(zoo: Estate, content: Catalogue, herds: Mapping[str, int]) -> Estate:
    """The zoo's land with no decoration: its buildings, then herd after herd, row by row.

    Each animal has its best biome. One that finds no room is left out.
    """
    estate, serials = _bare(zoo), count(1)
    cells = sorted(estate.cells, key=lambda at: at[::-1])
    for building, at in zip(estate.buildings, cells, strict=False):
        building.x, building.y = at
    for cell in estate.cells.values():
        cell.biome = estate.cells[cells[0]].biome
    for key, size in herds.items():
        species = content.get(Species, key)
        for _ in range(size):
            if corners := grid.free_blocks(grid.free_cells(estate), species.width, species.depth):
                animal = _put_down(estate, species, min(corners, key=cells.index), next(serials))
                for at in animal.footprint:
                    estate.cells[at].biome = best_biome(species)
    return estate


def best_biome(species: Species) -> str:
    return max(species.habitats, key=lambda each: (each.survival, each.breeding)).biome


def build(design: Design, zoo: Estate, content: Catalogue) -> tuple[Estate, int]:
    """A copy of the zoo laid out this way, and how many things found no room."""
    estate = _bare(zoo)
    for building, site in zip(estate.buildings, design.sites, strict=True):
        building.x, building.y = site
    path, serials, left_out = _path(estate, design.band), count(1), 0
    for pen in design.pens:
        free = list(islice(path, pen.size))
        for at in free:
            cell = estate.cells[at]
            cell.biome, cell.temperature = pen.biome, content.get(Biome, pen.biome).temperature
        herds = (content.get(Species, key) for key in pen.animals)
        for species in sorted(herds, key=lambda each: -each.width * each.depth):
            if corners := grid.free_blocks(set(free), species.width, species.depth):
                animal = _put_down(estate, species, min(corners, key=free.index), next(serials))
                free = [at for at in free if at not in animal.footprint]
            else:
                left_out += 1
        left_out += max(0, len(pen.decorations) - len(free))
        for kind, at in zip(pen.decorations, reversed(free), strict=False):
            estate.decorations.append(DecorationState(0, estate.zoo.id, kind, *at))
    return estate, left_out


def _bare(zoo: Estate) -> Estate:
    return replace(zoo, animals=[], pairs=[], decorations=[]).copy()


def _put_down(estate: Estate, species: Species, at: Position, serial: int) -> AnimalState:
    """A lab's animal, on cells at its ideal temperature."""
    animal = AnimalState(
        serial, estate.zoo.id, serial, species.key, "", "", Source.LAB, Whereabouts.PLACED, 0
    )
    animal.x, animal.y, animal.width, animal.depth = *at, species.width, species.depth
    estate.animals.append(animal)
    for cell in animal.footprint:
        estate.cells[cell].temperature = species.ideal_temperature
    return animal


def _path(estate: Estate, band: int) -> Iterator[Position]:
    """Through every cell that bears no building, a column of one band at a time."""
    land = grid.free_cells(estate)
    top = min(y for _, y in land)

    def order(at: Position) -> tuple[int, int, int]:
        x, y = at
        number = (y - top) // band
        return number, -x if number % 2 else x, -y if x % 2 else y

    return iter(sorted(land, key=order))
