"""The fences round habitats. Each straight run is one figure, made of a few dashed lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import written
from apps.pages.drawing.light import Light
from apps.pages.drawing.walkways import Grounds
from apps.sprites.rules.boxes import CELL_UNITS, Sprite
from apps.sprites.rules.drawing import PIXELS_PER_UNIT, shade
from apps.world.rules.content import Biome
from apps.zoo.rules.habitats.content import Fence, FenceStyle
from apps.zoo.rules.habitats.walks import edges_of
from apps.zoo.rules.state import Position

# From the middle of a walkway, in cells.
SETBACK = 0.17
_WOOD, _HEMP = "#9a6a3c", "#f0d9a0"
_LEFT_LIGHT, _RIGHT_LIGHT = -0.02, -0.16
_NO_SPRITE = Sprite(key="", boxes=())

Side = tuple[Position, Position]


class _Band(NamedTuple):
    """A strip along a fence, in a sprite's units: solid, or `width` wide about `every` so often."""

    bottom: float
    top: float
    light: float = 0
    width: float = 0
    every: float = 0
    colour: str = ""
    opacity: float = 1


def _posts(top: float, width: float = 1, every: float = 5.3) -> tuple[_Band, _Band]:
    return _Band(0, top, -0.12, width, every), _Band(top - 0.6, top, 0.3, width, every)


_STYLES: dict[str, tuple[_Band, ...]] = {
    FenceStyle.RAILS: (_Band(0.9, 1.5, 0.08), _Band(2.1, 2.8, 0.2), *_posts(3.5)),
    FenceStyle.PICKETS: (_Band(1.2, 1.9, -0.22), _Band(0, 2.8, 0, 0.9, 1.77), *_posts(3.4, 1.1)),
    FenceStyle.STAKES: (_Band(0, 2, -0.3), *_posts(2.6, 1, 1.33), *_posts(3.5, 1.3)),
    FenceStyle.WALL: (
        _Band(0, 2),
        _Band(0, 0.9, -0.16, 1.6, 3.5),
        _Band(1, 1.9, 0.14, 1.6, 2.7),
        _Band(2, 2.9, 0.38),
        *_posts(3.5, 1.8, 11),
    ),
    FenceStyle.HEDGE: (_Band(0, 2.2, -0.1), _Band(0.7, 1.5, 0.12, 1, 2.7), _Band(2.2, 3.3, 0.22)),
    FenceStyle.GLASS: (
        _Band(0, 3, 0.4, opacity=0.45),
        _Band(0, 0.6, -0.1),
        _Band(2.8, 3.3, 0.25),
        *_posts(3.4, 0.7),
    ),
    FenceStyle.ROPE: (_Band(1.8, 2.35, colour=_HEMP), *_posts(3.3, 1.2)),
}


class Look(NamedTuple):
    style: str
    colour: str


HANDRAIL = Look(FenceStyle.RAILS, "#d8483a")


class Run(NamedTuple):
    """`line` has no thickness."""

    line: Plot
    look: Look


class Stroke(NamedTuple):
    path: str
    colour: str
    width: str
    dashes: str
    opacity: float


@dataclass(frozen=True)
class Panel:
    """The drawing that runs of one look, direction and length share."""

    id: str
    transform: str
    strokes: tuple[Stroke, ...]


def look_of(content: Catalogue, biome: str) -> Look:
    return content.derived(_looks)[biome]


def _looks(content: Catalogue) -> dict[str, Look]:
    usual = {
        key: Look(FenceStyle.ROPE if biome.water else FenceStyle.RAILS, _WOOD)
        for key, biome in content.table(Biome).items()
    }
    return usual | {each.biome: Look(each.style, each.colour) for each in content.offered(Fence)}


def fences(grounds: Grounds, light: Light | None) -> tuple[list[Figure], list[Panel]]:
    figures, panels = [], {}
    for line, look in runs(grounds):
        length = round(line.right - line.left + line.front - line.back, 2)
        panel = _panel(look, line.back == line.front, length, light)
        panels[panel.id] = panel
        name = "fence-" + written(*line).replace(" ", "-")
        figures.append(Figure(name, "fence", line, _NO_SPRITE, f"#{panel.id}"))
    return figures, list(panels.values())


def runs(grounds: Grounds) -> Iterator[Run]:
    sides = _fenced_sides(grounds)
    for (first, out), look in sides.items():
        along = abs(out[1]), abs(out[0])
        backwards = -along[0], -along[1]
        if _carries_on(sides, first, out, backwards):
            continue
        last = first
        while _carries_on(sides, last, out, along):
            last = _step(last, along)
        start, end = _end(sides, first, out, backwards), _end(sides, last, out, along)
        yield Run(Plot(*start, *end), look)


def _fenced_sides(grounds: Grounds) -> dict[Side, Look]:
    """By cell and outward direction. No fence passes under an animal that straddles a border."""
    under = {at: animal.serial for animal in grounds.estate.placed for at in animal.footprint}
    sides = {}
    for at, pen in grounds.pens.items():
        for edge, beyond in edges_of(at):
            side = at, (beyond[0] - at[0], beyond[1] - at[1])
            if at in under and under[at] == under.get(beyond):
                continue
            if edge in grounds.footbridges:
                sides[side] = HANDRAIL
            elif grounds.pens.get(beyond) != pen:
                sides[side] = look_of(grounds.content, grounds.estate.cells[at].biome)
    return sides


def _carries_on(sides: dict[Side, Look], at: Position, out: Position, along: Position) -> bool:
    return (at, along) not in sides and sides.get((_step(at, along), out)) == sides[at, out]


def _end(
    sides: dict[Side, Look], at: Position, out: Position, along: Position
) -> tuple[float, float]:
    """Short of the cell's corner where the fence turns inwards, and past it where it turns out."""
    if (at, along) in sides:
        reach = 0.5 - SETBACK
    elif (_step(at, along), out) in sides:
        reach = 0.5
    else:
        reach = 0.5 + SETBACK
    x, y = (round(at[i] - 0.5 + out[i] * (0.5 - SETBACK) + along[i] * reach, 2) for i in (0, 1))
    return x, y


def _step(at: Position, by: Position) -> Position:
    return at[0] + by[0], at[1] + by[1]


@lru_cache(maxsize=2048)
def _panel(look: Look, along_x: bool, cells: float, light: Light | None) -> Panel:
    def stroke(band: _Band) -> Stroke:
        colour = shade(shade(band.colour or look.colour, band.light), facing)
        # Spaced so that there is a post at each end.
        gap = length / max(1, round(length / band.every)) - band.width if band.every else 0
        start, height = -(length + band.width) / 2, (band.bottom + band.top) / 2
        return Stroke(
            f"M{written(start, height, -start, height)}",
            light.dimmed(colour) if light else colour,
            written(band.top - band.bottom),
            written(band.width, gap) if gap else "",
            band.opacity,
        )

    length, facing = cells * CELL_UNITS, _LEFT_LIGHT if along_x else _RIGHT_LIGHT
    unit = PIXELS_PER_UNIT
    return Panel(
        f"{look.style}-{look.colour[1:]}-{'x' if along_x else 'y'}-{round(cells * 100)}",
        f"matrix({written(unit if along_x else -unit, unit / 2, 0, -unit, 0, 0)})",
        tuple(map(stroke, _STYLES[look.style])),
    )
