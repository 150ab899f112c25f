"""Zoos sketched in letters, for testing how they are drawn."""

from apps.content.rules.catalogue import Catalogue
from apps.pages.drawing.walkways import Grounds
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.state import (
    BuildingState,
    CellState,
    DecorationState,
    Estate,
    Source,
    Whereabouts,
    ZooState,
)
from tests.support.content import fixed_tables

_BIOMES = {"p": "prairie", "f": "forest", "s": "savanna", "w": "fresh_water", "T": "prairie"}


def sketch(rows, animals=(), decorations=(), visitors=0):
    """Rows of biomes' initials, with T for a ticket office. What stands on them is (key, x, y)."""
    tables = fixed_tables()
    tables["sprites"].append(tables["sprites"][0] | {"key": "visitor_a", "turns": True})
    content, estate = Catalogue(tables), Estate(ZooState(1, 0, "sketch", leaving=[visitors]))
    for y, row in enumerate(rows.split(), start=1):
        for x, letter in enumerate(row, start=1):
            estate.cells[x, y] = CellState(0, 1, x, y, _BIOMES[letter], 18)
            if letter == "T":
                estate.buildings.append(BuildingState(1, 1, Kind.TICKET_OFFICE, x, y))
    for key, x, y in animals:
        animal = lodging.add_animal(estate, content, key, Source.LAB, Whereabouts.PLACED)
        species = content.get(Species, key)
        animal.id, animal.x, animal.y = animal.serial, x, y
        animal.width, animal.depth = species.width, species.depth
    estate.decorations = [DecorationState(n, 1, *each) for n, each in enumerate(decorations)]
    return Grounds(estate, content, survey(estate, content))
