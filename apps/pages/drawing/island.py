"""The ground, and the slab of earth under it."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import groupby

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.pages.drawing import blending
from apps.pages.drawing.blending import Ground, Land
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.geometry import diamond, on_screen, spot
from apps.pages.drawing.light import Light
from apps.sprites.rules.drawing import outline, shade
from apps.world.rules.content import Biome
from apps.zoo.rules.state import Estate, Position

TILES_A_SIDE = 8
_STRATA_A_SIDE = 4
_EARTH, _CLAY, _ROCK = "#a9744a", "#8d5d3d", "#6f5a52"
_GLINTS = 3

Painter = Callable[[float, float], str]


@dataclass(frozen=True)
class Patch:
    colour: str
    path: str


@dataclass(frozen=True)
class Island:
    """`tiles` are flat, in eighths of a cell; the rest is in screen pixels."""

    tiles: list[Patch]
    cliffs: list[Patch]
    outline: str
    glints: list[str]


def island(estate: Estate, content: Catalogue, heat: bool, light: Light | None = None) -> Island:
    def ground(key: str, temperature: int) -> Ground:
        biome = content.get(Biome, key)
        colour = light.ground(biome.colour, biome.water) if light else biome.colour
        return Ground(colour, biome.water, temperature)

    cells = sorted(estate.cells.items())
    drawn = _island(tuple((at, ground(cell.biome, cell.temperature)) for at, cell in cells), heat)
    if heat or not (light and light.night):
        return drawn
    return replace(drawn, tiles=_dimmed(drawn.tiles, light), cliffs=_dimmed(drawn.cliffs, light))


def _dimmed(patches: list[Patch], light: Light) -> list[Patch]:
    return [Patch(light.dimmed(patch.colour), patch.path) for patch in patches]


# The ground seldom changes, and is drawn again at every click and every tick.
@lru_cache(maxsize=256)
def _island(cells: tuple[tuple[Position, Ground], ...], heat: bool) -> Island:
    land = dict(cells)
    paint = partial(_heat_colour if heat else _biome_colour, land)
    return Island(
        tiles=_by_colour(_tiles(land, paint)),
        cliffs=_by_colour(_cliffs(land, paint)),
        outline="".join(diamond(Plot.of_cells(*at)) for at in land),
        glints=[] if heat else [_glints(land, phase) for phase in range(_GLINTS)],
    )


def _heat_colour(land: Land, x: float, y: float) -> str:
    return blending.along(blending.HEAT, round(2 * blending.temperature_at(land, x, y)) / 2)


def _biome_colour(land: Land, x: float, y: float) -> str:
    """A gentle wave keeps borders and beaches from looking ruled."""
    return blending.colour_at(
        land, x + 0.07 * math.sin(4.3 * y + x), y + 0.07 * math.sin(3.7 * x + 2 * y)
    )


def _tiles(land: Land, paint: Painter) -> Iterator[tuple[str, str]]:
    for x, y in land:
        first = (x - 1) * TILES_A_SIDE
        for row in range((y - 1) * TILES_A_SIDE, y * TILES_A_SIDE):
            colours = (
                paint((column + 0.5) / TILES_A_SIDE, (row + 0.5) / TILES_A_SIDE)
                for column in range(first, first + TILES_A_SIDE)
            )
            start = first
            for colour, run in groupby(colours):
                length = len(list(run))
                yield colour, f"M{start} {row}h{length}v1h-{length}z"
                start += length


def _cliffs(land: Land, paint: Painter) -> Iterator[tuple[str, str]]:
    """Only the two faces that look towards us can be seen."""
    step = 1 / _STRATA_A_SIDE
    for (x, y), ground in land.items():
        rng = seeded("cliff", x, y)
        for (across, down), light in (((0, 1), -0.08), ((1, 0), -0.26)):
            if (x + across, y + down) in land:
                continue
            for index in range(_STRATA_A_SIDE):
                near = x - down * index * step, y - across * index * step
                far = near[0] - down * step, near[1] - across * step
                turf = paint((near[0] + far[0]) / 2 - 0.05, (near[1] + far[1]) / 2 - 0.05)
                strata = (
                    (turf, 5.5 if ground.water else rng.choice((1.5, 2, 3))),
                    (_EARTH, rng.choice((7, 7, 8))),
                    (_CLAY, rng.choice((10, 11, 11))),
                    (_ROCK, rng.choice((13, 14, 16))),
                )
                top = 0.0
                for colour, bottom in strata:
                    corners = (near, top), (far, top), (far, bottom), (near, bottom)
                    yield shade(colour, light), outline(on_screen(*at, -z) for at, z in corners)
                    top = bottom


def _glints(land: Land, phase: int) -> str:
    strokes = []
    for (x, y), ground in land.items():
        if ground.water:
            rng = seeded("glint", x, y, phase)
            strokes.append(f"M{spot(x - rng.uniform(0.3, 0.7), y - rng.uniform(0.2, 0.7))}l5 2.5")
    return "".join(strokes)


def _by_colour(pieces: Iterable[tuple[str, str]]) -> list[Patch]:
    paths = defaultdict(list)
    for colour, path in pieces:
        paths[colour].append(path)
    return [Patch(colour, "".join(parts)) for colour, parts in paths.items()]
