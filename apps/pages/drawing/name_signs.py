"""The signs of the habitats that have a name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import on_screen, written
from apps.pages.drawing.lettering import text_width
from apps.sprites.rules.drawing import Point
from apps.zoo.rules.habitats.layout import Layout
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.habitats.walks import edges_of

# A sign is drawn with letters of this size, then scaled as a whole.
_LETTERS, _MARGIN, _HEIGHT = 12, 6, 20
_HALF_A_CELL, _HALF_A_FIGURE = 32, 16


@dataclass(frozen=True)
class NameSign:
    """`room` is its habitat's width on the screen: `name-signs.js` hides a sign far wider."""

    habitat: Habitat
    transform: str
    text_width: float
    room: float

    @property
    def width(self) -> float:
        return round(self.text_width + 2 * _MARGIN, 1)


def name_signs(layout: Layout, sights: Sequence[Figure], font_size: float) -> Iterator[NameSign]:
    """Largest habitat first. Each hangs from its fence, where it hides the least."""
    scale = font_size / _LETTERS
    taken = [_box_of(figure) for figure in sights]
    named = [habitat for habitat in layout.habitats if habitat.name]
    for habitat in sorted(named, key=lambda each: -len(each.cells)):
        width = text_width(habitat.name, _LETTERS)
        columns = [on_screen(x, y)[0] for x, y in habitat.cells]
        size = (width / 2 + _MARGIN) * scale, _HEIGHT * scale
        spot, box = _clearest(habitat, sum(columns) / len(columns), size, taken)
        taken.append(box)
        yield NameSign(
            habitat,
            f"translate({written(*spot)}) scale({scale:.3f})",
            width,
            max(columns) - min(columns) + 2 * _HALF_A_CELL,
        )


# Left, top, right and bottom, on the screen.
_Box = tuple[float, float, float, float]


def _clearest(
    habitat: Habitat, middle: float, size: Point, taken: Sequence[_Box]
) -> tuple[Point, _Box]:
    half, height = size
    cells, choices = set(habitat.cells), []
    for at in habitat.cells:
        for _, beyond in edges_of(at):
            if beyond not in cells:
                # A little inside the fence, so that it is plain whose sign it is.
                x, y = on_screen(*(at[i] - 0.5 + 0.2 * (beyond[i] - at[i]) for i in (0, 1)))
                box = x - half, y - height, x + half, y
                hidden = sum(_shared(box, other) for other in taken)
                choices.append((hidden + abs(x - middle) - y / 4, (x, y), box))
    _, spot, box = min(choices)
    return spot, box


def _box_of(figure: Figure) -> _Box:
    x, y = on_screen(*figure.plot.middle)
    top = on_screen(*figure.plot.middle, figure.height)[1]
    return x - _HALF_A_FIGURE, top, x + _HALF_A_FIGURE, y + _HALF_A_FIGURE / 2


def _shared(one: _Box, other: _Box) -> float:
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across * max(0, min(one[3], other[3]) - max(one[1], other[1])) if across > 0 else 0
