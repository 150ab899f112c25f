"""Where a chart's marks go. Coordinates are whole numbers, and templates do not localise them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.text import Truncator

from apps.wording.formats import figure

# A figure for each side, live first. None where a side has nothing to show.
Values = Sequence[float | None]
Format = Callable[[float], str]

WIDTH = 520
_TOP, _MARGIN = 12, 42
_LINES_LEFT, _LINES_RIGHT, _LINES_BOTTOM = 84, 496, 212
_BARS_LEFT, _BARS_RIGHT, _BAR, _BAR_GAP = 180, 440, 14, 10
_LONGEST_LABEL = 26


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


def amount(value: float) -> str:
    """With a decimal only where it matters."""
    return figure(value, 0 if abs(value) >= 100 or round(value, 1) == round(value) else 1)


def line_chart(
    title: str, unit: str, heading: str, points: Sequence[tuple[int, Values]], show: Format = amount
) -> Chart:
    xs, ys = _scale(points[-1][0], 6), _scale(_highest(points), 4)

    def x_of(value: float) -> int:
        return round(_LINES_LEFT + (_LINES_RIGHT - _LINES_LEFT) * value / xs[-1])

    def y_of(value: float) -> int:
        return round(_LINES_BOTTOM - (_LINES_BOTTOM - _TOP) * value / ys[-1])

    return Chart(
        title=title,
        unit=unit,
        heading=heading,
        rows=_table([(figure(x), values) for x, values in points], show),
        left=_LINES_LEFT,
        right=_LINES_RIGHT,
        bottom=_LINES_BOTTOM,
        x_labels=[Label(x_of(x), figure(x)) for x in xs],
        y_labels=[Label(y_of(y), show(y)) for y in ys],
        lines=[
            [(x_of(x), y_of(y)) for x, values in points if (y := values[side]) is not None]
            for side in range(len(points[0][1]))
        ],
    )


def bar_chart(
    title: str, unit: str, heading: str, rows: Sequence[tuple[str, Values]], show: Format = amount
) -> Chart:
    xs = _scale(_highest(rows), 2)

    def length(value: float) -> int:
        return round((_BARS_RIGHT - _BARS_LEFT) * value / xs[-1])

    labels, bars, y = [], [], _TOP
    for name, values in rows:
        labels.append(Label(y + _BAR * len(values) // 2, Truncator(name).chars(_LONGEST_LABEL)))
        for side, value in enumerate(values):
            bars.append(Bar(side, y, length(value or 0), _cell(value, show)))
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
        x_labels=[Label(_BARS_LEFT + length(x), show(x)) for x in xs],
        y_labels=labels,
        bars=bars,
    )


def _scale(highest: float, steps: int) -> list[int]:
    """Round numbers from 0 to at least `highest`."""
    least = max(1, highest / steps)
    power = 10 ** math.floor(math.log10(least))
    step = next(each * power for each in (1, 2, 3, 5, 10) if each * power >= least)
    return [step * index for index in range(max(1, math.ceil(highest / step)) + 1)]


def _highest(rows: Sequence[tuple[object, Values]]) -> float:
    return max((value or 0 for _, values in rows for value in values), default=0)


def _table(rows: Sequence[tuple[str, Values]], show: Format) -> list[tuple[str, list[str]]]:
    if all(value is None for _, values in rows for value in values):
        return []
    return [(name, [_cell(value, show) for value in values]) for name, values in rows]


def _cell(value: float | None, show: Format) -> str:
    return "—" if value is None else show(value)
