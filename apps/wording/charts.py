"""Where a chart's marks go.

The game's pages stretch a square of side 100, and fill it with SVG paths. A report draws a whole
`Chart`, whose coordinates are whole numbers that templates do not localise.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.text import Truncator

from apps.wording.formats import figure

# A figure for each side, live first. None where a side has nothing to show.
Values = Sequence[float | None]
Format = Callable[[float], str]
Point = tuple[float, float]

WIDTH = 520
_TOP, _MARGIN = 12, 42
_LINES_LEFT, _LINES_RIGHT, _LINES_BOTTOM = 84, 496, 212
_BARS_LEFT, _BARS_RIGHT, _BAR, _BAR_GAP = 180, 440, 14, 10
_LONGEST_LABEL = 26


class Axis(NamedTuple):
    """Puts the values from 0 to `most` between two coordinates."""

    most: float
    start: float = 0
    end: float = 100

    def at(self, value: float) -> float:
        return self.start + (self.end - self.start) * value / self.most


class Label(NamedTuple):
    at: int
    text: str


class Bar(NamedTuple):
    side: int
    y: int
    width: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Chart:
    """With no `rows` there was nothing to draw. `rows` and `heading` make its table."""

    title: str
    unit: str
    heading: str
    rows: list[tuple[str, list[str]]]
    left: int
    right: int
    bottom: int
    x_labels: list[Label]
    y_labels: list[Label]
    lines: Sequence[list[tuple[int, int]]] = ()
    bars: Sequence[Bar] = ()

    @property
    def view_box(self) -> str:
        return f"0 0 {WIDTH} {self.bottom + _MARGIN}"


def upright(top: float) -> Axis:
    """The vertical axis of the square."""
    return Axis(top, start=100, end=0)


def line_path(points: Sequence[Point]) -> str:
    return "M" + "L".join(_written(*point) for point in points)


def area_path(points: Sequence[Point]) -> str:
    """From the line down to the foot of the square."""
    return f"{line_path(points)}V100H{_written(points[0][0])}z"


def dots_path(points: Sequence[Point]) -> str:
    return "".join(f"M{_written(*point)}h0" for point in points)


def bar_path(middle: float, width: float, foot: float, head: float) -> str:
    corner = _written(middle - width / 2, foot)
    return f"M{corner}V{_written(head)}h{_written(width)}V{_written(foot)}z"


def round_top(highest: float) -> int:
    """A round number above it, whose half is whole."""
    return _round_above(highest, least=10, leading=(1, 2, 3, 4, 6, 8, 10))


def square_scale(top: int, show: Format) -> list[str]:
    return [show(top), show(top / 2), show(0)]


def amount(value: float) -> str:
    """With a decimal only where it matters."""
    return figure(value, 0 if abs(value) >= 100 or round(value, 1) == round(value) else 1)


def line_chart(
    title: str, unit: str, heading: str, points: Sequence[tuple[int, Values]], show: Format = amount
) -> Chart:
    xs, ys = _scale(points[-1][0], 6), _scale(_highest(points), 4)
    across, up = Axis(xs[-1], _LINES_LEFT, _LINES_RIGHT), Axis(ys[-1], _LINES_BOTTOM, _TOP)
    return Chart(
        title=title,
        unit=unit,
        heading=heading,
        rows=_table([(figure(x), values) for x, values in points], show),
        left=_LINES_LEFT,
        right=_LINES_RIGHT,
        bottom=_LINES_BOTTOM,
        x_labels=[Label(round(across.at(x)), figure(x)) for x in xs],
        y_labels=[Label(round(up.at(y)), show(y)) for y in ys],
        lines=[
            [
                (round(across.at(x)), round(up.at(y)))
                for x, values in points
                if (y := values[side]) is not None
            ]
            for side in range(len(points[0][1]))
        ],
    )


def bar_chart(
    title: str, unit: str, heading: str, rows: Sequence[tuple[str, Values]], show: Format = amount
) -> Chart:
    xs = _scale(_highest(rows), 2)
    length = Axis(xs[-1], 0, _BARS_RIGHT - _BARS_LEFT)
    labels, bars, y = [], [], _TOP
    for name, values in rows:
        labels.append(Label(y + _BAR * len(values) // 2, Truncator(name).chars(_LONGEST_LABEL)))
        for side, value in enumerate(values):
            bars.append(Bar(side, y, round(length.at(value or 0)), _cell(value, show)))
            y += _BAR
        y += _BAR_GAP
    return Chart(
        title=title,
        unit=unit,
        heading=heading,
        rows=_table(rows, show),
        left=_BARS_LEFT,
        right=_BARS_RIGHT,
        bottom=y,
        x_labels=[Label(_BARS_LEFT + round(length.at(x)), show(x)) for x in xs],
        y_labels=labels,
        bars=bars,
    )


def _scale(highest: float, steps: int) -> list[int]:
    """Round numbers from 0 to at least `highest`."""
    step = _round_above(highest / steps, least=1, leading=(1, 2, 3, 5, 10))
    return [step * index for index in range(max(1, math.ceil(highest / step)) + 1)]


def _round_above(value: float, least: int, leading: Sequence[int]) -> int:
    """One of `leading` times a power of ten."""
    value = max(value, least)
    power: int = 10 ** math.floor(math.log10(value))
    return next(each * power for each in leading if each * power >= value)


def _written(*numbers: float) -> str:
    return " ".join(f"{round(number, 2):g}" for number in numbers)


def _highest(rows: Sequence[tuple[object, Values]]) -> float:
    return max((value or 0 for _, values in rows for value in values), default=0)


def _table(rows: Sequence[tuple[str, Values]], show: Format) -> list[tuple[str, list[str]]]:
    if all(value is None for _, values in rows for value in values):
        return []
    return [(name, [_cell(value, show) for value in values]) for name, values in rows]


def _cell(value: float | None, show: Format) -> str:
    return "—" if value is None else show(value)
