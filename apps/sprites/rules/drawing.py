"""Isometric projection of box models to SVG."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from apps.sprites.rules.boxes import DIRECTIONS, Box, Sprite, back_to_front, extent
from apps.sprites.rules.spans import SpanIndex, Spans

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

    def zoomed(self, size: float) -> "Frame":
        """The frame in which its figure is `size` times as large, round the same middle."""
        width, height = self.width / size, self.height / size
        left, top = self.left + (self.width - width) / 2, self.top + (self.height - height) / 2
        return Frame(left, top, width, height)


class _Face(NamedTuple):
    light: float
    corners: list[Point]
    extent: Spans


@dataclass
class _Layer:
    """One path. `members` is the set of its faces, as a `SpanIndex` gives them."""

    fill: str
    faces: list[_Face]
    members: int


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


# A release changes few sprites, if any, so the next one's sheets cost little.
@lru_cache(maxsize=2048)
def draw(boxes: tuple[Box, ...], direction: int = 0, paint: Paint = daylight) -> str:
    """As few paths as can be, since a browser copies them all for each figure that it shows."""
    seen = list(_in_sight(back_to_front([box.turned(direction) for box in boxes])))
    outlines, layers = SpanIndex([face.extent for _, face in seen]), list[_Layer]()
    for index, (box, face) in enumerate(seen):
        layer = _layer_for(paint(box, face.light), outlines.overlapping(face.extent), layers)
        layer.faces.append(face)
        layer.members |= 1 << index
    return "".join(_path(layer.fill, layer.faces) for layer in layers)


def frame(boxes: Sequence[Box], direction: int = 0, margin: float = 2) -> Frame:
    """The smallest square view box that holds the figure."""
    xs, ys = _corners(boxes, direction)
    side = max(max(xs) - min(xs), max(ys) - min(ys)) + 2 * margin
    return Frame((min(xs) + max(xs) - side) / 2, (min(ys) + max(ys) - side) / 2, side, side)


def portrait(boxes: Sequence[Box], direction: int = 0, size: int = 96) -> str:
    """A picture that needs no sheet, for drafts."""
    return _picture(boxes, direction, frame(boxes, direction), size, size)


def to_scale(boxes: Sequence[Box], direction: int, zoom: float) -> str:
    """Like a portrait, but only as wide and as tall as its figure."""
    xs, ys = _corners(boxes, direction)
    view = Frame(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return _picture(boxes, direction, view, round(view.width * zoom), round(view.height * zoom))


def _corners(boxes: Sequence[Box], direction: int) -> tuple[list[float], list[float]]:
    """On the screen: every x, and every y."""
    points = [
        project(*corner) for box in boxes for corner in product(*box.turned(direction).spans)
    ] or [(0, 0)]
    return [x for x, _ in points], [y for _, y in points]


def _picture(boxes: Sequence[Box], direction: int, view: Frame, width: int, height: int) -> str:
    # Drafts change too often to be worth keeping.
    paths = draw.__wrapped__(tuple(boxes), direction)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" '
        f'width="{width}" height="{height}" aria-hidden="true">{paths}</svg>'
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


def _in_sight(ordered: Sequence[Box]) -> Iterator[tuple[Box, _Face]]:
    """Leaves out each face that one later box hides."""
    outlines = SpanIndex([extent(box) for box in ordered])
    for count, box in enumerate(ordered, start=1):
        for face in _faces(box):
            if not outlines.covering(face.extent) >> count:
                yield box, face


def _layer_for(fill: str, overlapped: int, layers: list[_Layer]) -> _Layer:
    """A face joins an earlier layer of its colour, unless it must cover something painted since."""
    for layer in reversed(layers):
        if layer.fill == fill:
            return layer
        if layer.members & overlapped:
            break
    layers.append(_Layer(fill, [], 0))
    return layers[-1]


def _path(fill: str, faces: Iterable[_Face]) -> str:
    return f'<path fill="{fill}" d="{"".join(outline(face.corners) for face in faces)}"/>'


def _faces(box: Box) -> list[_Face]:
    """All wind the same way, or two that overlap in one path would leave a hole."""
    (x0, x1), (y0, y1), (z0, z1) = box.spans
    left = (x0, y1, z1), (x1, y1, z1), (x1, y1, z0), (x0, y1, z0)
    right = (x1, y0, z0), (x1, y1, z0), (x1, y1, z1), (x1, y0, z1)
    top = (x0, y0, z1), (x1, y0, z1), (x1, y1, z1), (x0, y1, z1)
    return [
        _Face(light, [project(*corner) for corner in corners], extent(flat))
        for light, corners, flat in [
            (_LEFT_LIGHT, left, Box(x0, y1, z0, box.w, 0, box.h, box.colour)),
            (_RIGHT_LIGHT, right, Box(x1, y0, z0, 0, box.d, box.h, box.colour)),
            (_TOP_LIGHT, top, Box(x0, y0, z1, box.w, box.d, 0, box.colour)),
        ]
    ]


@lru_cache(maxsize=16384)
def _written(point: Point) -> str:
    # Adding zero turns -0 into 0: the cache takes them for one, and sheets are named by digest.
    return f"{round(point[0], 1) + 0:g} {round(point[1], 1) + 0:g}"
