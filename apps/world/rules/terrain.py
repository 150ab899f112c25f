"""The ground under the map: a function of the seed, so that none of it is stored.

Terrain cells are lowland, water or highland. Each block of 2×2 has some lowland, and blocks
alternate like a chessboard between a sure lake and a sure summit: every first view has all three.
"""

import math
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import product

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.core.rules.randomness import seeded
from apps.world.rules.content import Biome, Climate, WorldTuning
from apps.world.rules.geometry import Spot, distance_km

# The shape of stored worlds, not balance. 24 cells cover a first view of 500 km.
CELL_KM = 180
LAUNCH_CELLS = 24
_RELIEF_KM, _SHORE_KM, _SHORE_WOBBLE_KM, _CLIMATE_KM = 520, 110, 60, 900
_SEA_LEVEL, _DEEP_LEVEL, _TREE_LINE = -0.3, -0.4, 0.45

CellKey = tuple[int, int]


class Ground(StrEnum):
    LOWLAND = "lowland"
    WATER = "water"
    HIGHLAND = "highland"


@dataclass(frozen=True, slots=True)
class Terrain:
    """`temperature` is the year's mean, in °C."""

    ground: Ground
    biome: Biome
    temperature: float


@cached_in_catalogue(maxsize=8192)
def terrain_at(content: Catalogue, seed: int, spot: Spot) -> Terrain:
    ground, warmth = ground_at(seed, spot), climate_temperature(content, seed, spot)
    climate = _nearest_climate(content, warmth)
    if ground == Ground.HIGHLAND:
        warmth -= content.one(WorldTuning).highland_cooling
    return Terrain(ground, content.get(Biome, getattr(climate, ground)), warmth)


def climate_at(content: Catalogue, seed: int, spot: Spot) -> Climate:
    return _nearest_climate(content, climate_temperature(content, seed, spot))


# Each leg of each road asks, at every look at the labs.
@lru_cache(maxsize=8192)
def ground_at(seed: int, spot: Spot) -> Ground:
    """Shores wander a little from the cells' edges, but never as far as a cell's middle."""
    x, y = (
        spot[axis] + _SHORE_WOBBLE_KM * _noise(seed, f"shore {axis}", spot, _SHORE_KM)
        for axis in (0, 1)
    )
    return ground_of_cell(seed, (math.floor(x / CELL_KM), math.floor(y / CELL_KM)))


def ground_of_cell(seed: int, cell: CellKey) -> Ground:
    return _block(seed, cell[0] // 2, cell[1] // 2)[cell]


def middle_of(cell: CellKey) -> Spot:
    return Spot((cell[0] + 0.5) * CELL_KM, (cell[1] + 0.5) * CELL_KM)


def cells_around(centre: Spot, count: int = LAUNCH_CELLS) -> list[CellKey]:
    """The nearest cells, nearest first."""
    reach = math.isqrt(count) + 1
    columns, rows = (
        range(int(km // CELL_KM) - reach, int(km // CELL_KM) + reach + 1) for km in centre
    )
    cells = sorted(product(columns, rows), key=lambda cell: distance_km(centre, middle_of(cell)))
    return cells[:count]


def climate_temperature(content: Catalogue, seed: int, spot: Spot) -> float:
    """Colder to the north of the centre, warmer to the south; the bands repeat without end."""
    tuning = content.one(WorldTuning)
    # A triangle wave from -1 at a pole to 1 at an equator, through 0 at the world's centre.
    latitude = 1 - abs((spot.y / tuning.pole_to_equator_km + 0.5) % 2 - 1) * 2
    latitude += _noise(seed, "climate", spot, _CLIMATE_KM) / 10
    half_range = (tuning.equator_temperature - tuning.pole_temperature) / 2
    return tuning.pole_temperature + half_range * (1 + latitude)


def _nearest_climate(content: Catalogue, warmth: float) -> Climate:
    return min(content.offered(Climate), key=lambda each: abs(each.temperature - warmth))


@lru_cache(maxsize=4096)
def _block(seed: int, column: int, row: int) -> dict[CellKey, Ground]:
    cells = product((2 * column, 2 * column + 1), (2 * row, 2 * row + 1))
    heights = {cell: _noise(seed, "relief", middle_of(cell), _RELIEF_KM) for cell in cells}
    lowest, low, _, highest = sorted(heights, key=heights.__getitem__)
    sure_lake = (column + row) % 2 == 0
    grounds = dict.fromkeys(heights, Ground.LOWLAND)
    if sure_lake or heights[lowest] < _SEA_LEVEL:
        grounds[lowest] = Ground.WATER
    if heights[low] < _DEEP_LEVEL:
        grounds[low] = Ground.WATER
    if not sure_lake or heights[highest] > _TREE_LINE:
        grounds[highest] = Ground.HIGHLAND
    return grounds


def _noise(seed: int, layer: str, spot: Spot, wavelength_km: float) -> float:
    """Smooth value noise from -1 to 1."""
    (i, across), (j, down) = divmod(spot.x / wavelength_km, 1), divmod(spot.y / wavelength_km, 1)
    across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
    north, south = (
        _knot(seed, layer, int(i), row) * (1 - across)
        + _knot(seed, layer, int(i) + 1, row) * across
        for row in (int(j), int(j) + 1)
    )
    return north * (1 - down) + south * down


@lru_cache(maxsize=32768)
def _knot(seed: int, layer: str, column: int, row: int) -> float:
    return seeded(seed, layer, column, row).uniform(-1, 1)
