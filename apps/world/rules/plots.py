"""Where zoos are founded: along the frontier, or in a gap between others."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from apps.content.rules.catalogue import Catalogue
from apps.world.rules.content import WorldTuning
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.nearby import Floats
from apps.world.rules.sites import zoo_stray_km

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SUNFLOWER_PLOTS = 8
# Shares of the spacing of zoos. Neighbouring plots' own zoos stand further off than `_TAKEN`.
_TAKEN = 0.6
_FROM_ZOOS = 0.5
_FROM_OTHER_SITES = 0.2
# Of the view: the map draws a zoo whole at this distance.
_IN_SIGHT = 0.95
_STEPS_A_RADIUS = 30
_LONGEST_CATCH_UP_VIEWS = 4


class Surroundings(NamedTuple):
    zoos: Sequence[Spot]
    other_sites: Sequence[Spot]


def frontier_plot(spacing_km: float, settled_km2: float) -> Spot:
    """The next plot on the edge of the settled disc, however that disc was filled.

    The first few ring the centre like a sunflower's seeds, all in sight of each other. The rest
    follow a spiral whose turns are a spacing apart, so each plot is next to the one before.
    """
    number = round(settled_km2 / spacing_km**2)
    radius = math.sqrt((settled_km2 + spacing_km**2 / 2) / math.pi)
    angle = number * _GOLDEN_ANGLE if number < _SUNFLOWER_PLOTS else math.tau * radius / spacing_km
    return Spot(radius * math.cos(angle), radius * math.sin(angle))


def taken_km(content: Catalogue) -> float:
    """The frontier passes over a plot that has a zoo this near."""
    return content.one(WorldTuning).zoo_spacing_km * _TAKEN


def elbow_room_km(content: Catalogue) -> float:
    """How near to another a zoo may be founded. It bounds how crowded any place can get."""
    tuning = content.one(WorldTuning)
    return min(tuning.zoo_spacing_km, tuning.view_km) * _FROM_ZOOS


def sight_km(content: Catalogue) -> float:
    return content.one(WorldTuning).view_km * _IN_SIGHT


def is_crowded(content: Catalogue, spot: Spot, zoos: Sequence[Spot]) -> bool:
    return any(distance_km(spot, zoo) < elbow_room_km(content) for zoo in zoos)


def has_fallen_behind(content: Catalogue, newcomer: Spot, plot: Spot) -> bool:
    """Whether the frontier has left a player's sight, but is near enough to catch up with."""
    view_km, km = content.one(WorldTuning).view_km, distance_km(newcomer, plot)
    return view_km - zoo_stray_km(content) - 1 < km <= view_km * _LONGEST_CATCH_UP_VIEWS


def widest_gap(
    content: Catalogue, centre: Spot, radius_km: float, around: Surroundings
) -> Spot | None:
    """A whole spacing is room enough: of such gaps it takes the nearest, to stay compact."""
    spots, room = _gaps(content, centre, radius_km, around)
    enough = np.minimum(room, content.one(WorldTuning).zoo_spacing_km)
    return _nearest(spots[enough == enough.max(initial=0)], centre)


def gap_towards(content: Catalogue, centre: Spot, goal: Spot, around: Surroundings) -> Spot | None:
    """In sight of `centre`, with as much room as the frontier would give."""
    spots, room = _gaps(content, centre, sight_km(content), around)
    return _nearest(spots[room >= taken_km(content)], goal)


def _gaps(
    content: Catalogue, centre: Spot, radius_km: float, around: Surroundings
) -> tuple[Floats, Floats]:
    """The points of a fine grid where a zoo could stand, and each one's km to the nearest zoo."""
    steps = np.linspace(-radius_km, radius_km, 2 * _STEPS_A_RADIUS + 1)
    grid = (np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2) + centre).round()
    spots = grid[_km_to_nearest(grid, [centre]) <= radius_km]
    room = _km_to_nearest(spots, around.zoos)
    roomy = room >= elbow_room_km(content)
    spots, room = spots[roomy], room[roomy]
    clearance_km = content.one(WorldTuning).zoo_spacing_km * _FROM_OTHER_SITES
    clear = _km_to_nearest(spots, around.other_sites) >= clearance_km
    return spots[clear], room[clear]


def _km_to_nearest(spots: Floats, others: Sequence[Spot]) -> Floats:
    xs, ys = np.array(others, dtype=float).reshape(-1, 2).T
    km2 = (spots[:, :1] - xs) ** 2 + (spots[:, 1:] - ys) ** 2
    km: Floats = np.sqrt(km2.min(axis=1, initial=np.inf))
    return km


def _nearest(spots: Floats, goal: Spot) -> Spot | None:
    return Spot(*spots[_km_to_nearest(spots, [goal]).argmin()].tolist()) if len(spots) else None
