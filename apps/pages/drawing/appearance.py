"""All that a zoo's picture is drawn from. Two estates of one appearance have the same picture."""

from collections.abc import Hashable
from dataclasses import replace
from operator import attrgetter

from apps.core.tracking import columns_of
from apps.pages.drawing.crowd import crowd_size
from apps.zoo.rules.state import (
    AnimalState,
    BuildingState,
    CellState,
    DecorationState,
    Estate,
    Whereabouts,
    copied,
)

_ON_SHOW = Whereabouts.PLACED, Whereabouts.NURSERY
_CELL, _BUILDING, _DECORATION = (
    attrgetter(*columns_of(state)) for state in (CellState, BuildingState, DecorationState)
)
_MAPPINGS = "dangers", "respites", "pedigree"
_ANIMAL = attrgetter(*(name for name in columns_of(AnimalState) if name not in _MAPPINGS))


def appearance(estate: Estate) -> Hashable:
    """Of the zoo's own row, which changes at every tick, only the seed and the crowd count."""
    return (
        estate.zoo.seed,
        crowd_size(estate),
        *map(_CELL, estate.cells.values()),
        *map(_BUILDING, estate.buildings),
        *map(_DECORATION, estate.decorations),
        *((_ANIMAL(each), *each.dangers) for each in estate.animals_in(*_ON_SHOW)),
    )


def what_shows(estate: Estate) -> Estate:
    """A picture outlives its request, so it holds copies, and none of their heavy pedigrees."""
    return Estate(
        estate.zoo,
        estate.cells,
        [copied(each) for each in estate.buildings],
        [replace(each, respites={}, pedigree={}) for each in estate.animals_in(*_ON_SHOW)],
        decorations=[copied(each) for each in estate.decorations],
    )
