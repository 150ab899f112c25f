"""Isometric projection of box models to SVG."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from apps.sprites.rules.boxes import DIRECTIONS, Box, Sprite, back_to_front

PIXELS_PER_UNIT = 2
_TOP_LIGHT, _LEFT_LIGHT, _RIGHT_LIGHT = 0.14, -0.06, -0.24

Point = tuple[float, float]
# The colour of a box's face, from how much light it gets.
Paint = Callable[[Box, float], str]


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def __str__(self) -> str:
        return " ".join(f"{side:g}" for side in self)


def project(x: float, y: float, z: float = 0) -> Point:
    """+x runs down to the right, +y down to the left; a cell is a 64 by 32 pixel diamond."""
    return (x - y) * PIXELS_PER_UNIT, ((x + y) / 2 - z) * PIXELS_PER_UNIT


@lru_cache(maxsize=8192)
def shade(colour: str, light: float) -> str:
    """Mix a #rrggbb colour with white (light above 0) or black (below)."""
    target = 255 if light > 0 else 0
    channels = (round(c + (target - c) * abs(light)) for c in bytes.fromhex(colour[1:]))
    return f"#{bytes(channels).hex()}"


def outline(points: Iterable[Point]) -> str:
    """Path data for a closed polygon."""
    return "M" + " ".join(map(_written, points)) + "z"


def daylight(box: Box, light: float) -> str:
    return shade(box.colour, light)


# A release changes few sprites, if any, so the next one's sheet costs little.
@lru_cache(maxsize=2048)
def draw(boxes: tuple[Box, ...], direction: int = 0, paint: Paint = daylight) -> str:
    return "".join(
        f'<path fill="{paint(box, light)}" d="{outline(corners)}"/>'
        for box in back_to_front([box.turned(direction) for box in boxes])
        for light, corners in _faces(box)
    )


def frame(boxes: Sequence[Box], direction: int = 0, margin: float = 2) -> Frame:
    """The smallest square view box that holds the figure."""
    points = [
        point for box in boxes for _, face in _faces(box.turned(direction)) for point in face
    ] or [(0, 0)]
    xs, ys = zip(*points, strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys)) + 2 * margin
    return Frame((min(xs) + max(xs) - side) / 2, (min(ys) + max(ys) - side) / 2, side, side)


def portrait(boxes: Sequence[Box], direction: int = 0, size: int = 96) -> str:
    """A picture that needs no sheet, for drafts."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame(boxes, direction)}" '
        f'width="{size}" height="{size}" aria-hidden="true">{draw(tuple(boxes), direction)}</svg>'
    )


def symbol_id(sprite: Sprite, direction: int = 0) -> str:
    return f"{sprite.key}.{direction if sprite.turns else 0}"


def sheet(sprites: Iterable[Sprite], paint: Paint = daylight) -> str:
    """Every sprite as a symbol whose origin is the middle of its footprint."""
    symbols = "".join(
        f'<symbol id="{symbol_id(sprite, direction)}" overflow="visible">'
        f"{draw(sprite.boxes, direction, paint)}</symbol>"
        for sprite in sprites
        for direction in (DIRECTIONS if sprite.turns else [0])
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'


def _faces(box: Box) -> list[tuple[float, list[Point]]]:
    (x0, x1), (y0, y1), (z0, z1) = box.spans
    faces = [
        (_LEFT_LIGHT, [(x0, y1, z0), (x1, y1, z0), (x1, y1, z1), (x0, y1, z1)]),
        (_RIGHT_LIGHT, [(x1, y0, z0), (x1, y1, z0), (x1, y1, z1), (x1, y0, z1)]),
        (_TOP_LIGHT, [(x0, y0, z1), (x1, y0, z1), (x1, y1, z1), (x0, y1, z1)]),
    ]
    return [(light, [project(*corner) for corner in corners]) for light, corners in faces]


@lru_cache(maxsize=16384)
def _written(point: Point) -> str:
    # Adding zero turns -0 into 0: the cache takes them for one, and sheets are named by digest.
    return f"{round(point[0], 1) + 0:g} {round(point[1], 1) + 0:g}"
