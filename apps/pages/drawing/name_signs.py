"""The signs of the habitats that have a name."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

from apps.pages.drawing.fences import SETBACK
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import cell_under, on_screen, written
from apps.pages.drawing.lettering import text_width
from apps.sprites.rules.drawing import Point
from apps.zoo.rules.grid import sides_of
from apps.zoo.rules.habitats.layout import Layout
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.state import Position

# A sign is drawn with letters of this size, then scaled as a whole.
_LETTERS, _MARGIN, _HEIGHT = 12, 6, 20
# Than the picture's other labels.
_SMALLER = 0.85
_CELL_WIDTH, _HEADROOM = 64, 4
# Where a board is checked for lying over another habitat, as shares of its width.
_ALONG = 0, 0.25, 0.5, 0.75, 1


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def shared_with(self, other: "_Box") -> float:
        if other.right <= self.left or self.right <= other.left:
            return 0
        across = min(self.right, other.right) - max(self.left, other.left)
        return across * max(0, min(self.bottom, other.bottom) - max(self.top, other.top))


@dataclass(frozen=True)
class NameSign:
    """`room` is its habitat's width on the screen: `name-signs.js` hides a wider sign."""

    habitat: Habitat
    transform: str
    text_width: float
    room: float

    @property
    def width(self) -> float:
        return round(self.text_width + 2 * _MARGIN, 1)


def name_signs(layout: Layout, sights: Sequence[Figure], font_size: float) -> Iterator[NameSign]:
    """Largest habitat first. Each stands by its fence, where it hides the least."""
    named = [habitat for habitat in layout.habitats if habitat.name]
    scale, taken = _SMALLER * font_size / _LETTERS, [_box_of(figure) for figure in sights]
    for habitat in sorted(named, key=lambda each: -len(each.cells)):
        width = text_width(habitat.name, _LETTERS)
        half, height = (width / 2 + _MARGIN) * scale, _HEIGHT * scale
        columns = [on_screen(x, y)[0] for x, y in habitat.cells]
        middle = sum(columns) / len(columns)
        others = layout.habitat_at.keys() - habitat.cells
        boxes = [_Box(x - half, y - height, x + half, y) for x, y in _spots(habitat)]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        around = _Box(min(lefts), min(tops), max(rights), max(bottoms))
        near = [other for other in taken if around.shared_with(other)]
        box = min(boxes, key=partial(_cost, near, middle, others))
        taken.append(box)
        yield NameSign(
            habitat,
            f"translate({written(box.left + half, box.bottom)}) scale({scale:.3f})",
            width,
            max(columns) - min(columns) + _CELL_WIDTH,
        )


def _spots(habitat: Habitat) -> Iterator[Point]:
    """Along the fence, and further in: never outside, so that it is plain whose sign it is."""
    cells = set(habitat.cells)
    for x, y in habitat.cells:
        for beyond_x, beyond_y in set(sides_of((x, y))) - cells:
            for out in (0, SETBACK - 0.5):
                yield on_screen(x - 0.5 + out * (x - beyond_x), y - 0.5 + out * (y - beyond_y))


def _cost(taken: Sequence[_Box], middle: float, others: Set[Position], box: _Box) -> float:
    """What it hides matters most, other habitats included. Then the middle of the front is best."""
    width, height = box.right - box.left, box.bottom - box.top
    astray = fmean(cell_under(box.left + share * width, box.top) in others for share in _ALONG)
    hidden = sum(box.shared_with(other) for other in taken) + astray * width * height
    return hidden + abs((box.left + box.right) / 2 - middle) - 2 * box.bottom


def _box_of(figure: Figure) -> _Box:
    left, back, right, front = figure.stance
    return _Box(
        on_screen(left, front)[0],
        on_screen(*figure.plot.middle, figure.height)[1] - _HEADROOM,
        on_screen(right, back)[0],
        on_screen(right, front)[1],
    )
