"""Charts of income, visitors and scores, each drawn in a square of side 100 that is stretched."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.drawing.geometry import written
from apps.pages.parts import ago
from apps.stats.queries.trends import periods_of
from apps.stats.rules.trends import READINGS_KEPT, SPANS, Period
from apps.wording.formats import figure, money, real_time
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.scores import TOP_SCORE

Writer = Callable[[float], str]

# A young zoo's few bars keep the width that this many would have.
_FEWEST_PLACES = 12
_BAR_SHARE = 0.76
_ROUND_STEPS = (1, 2, 3, 4, 6, 8, 10)


@dataclass(frozen=True)
class Chart:
    """`shapes` are paths by their class, and `keys` name some of those classes."""

    key: str
    icon: str
    title: str
    headline: str
    summary: str
    scale: list[str]
    shapes: dict[str, str]
    keys: dict[str, str]


@dataclass(frozen=True)
class Trends:
    blank: bool
    span: int
    spans: dict[int, str]
    period: str
    start: str
    charts: list[Chart]
    rows: list[tuple[str, Period]]


def trends(player: PageContext, span: int) -> Trends:
    periods = periods_of(player.estate.zoo, player.tick, span)
    length = span * TICKS_A_DAY
    places = max(len(periods), _FEWEST_PLACES)
    bars = partial(_bar_chart, periods, places)
    line = partial(_line_chart, periods, places)
    takings, sales = [each.takings for each in periods], [each.sales for each in periods]
    appeal = [each.attractiveness for each in periods]
    breeding = [each.reproduction_score for each in periods]
    return Trends(
        blank=not any(each.income or each.attractiveness for each in periods),
        span=span,
        spans={each: real_time(each * TICKS_A_DAY * READINGS_KEPT) for each in SPANS},
        period=real_time(length),
        start=ago(player.tick - periods[0].tick + (places - len(periods)) * length),
        charts=[
            bars("income", "coin", _("Income"), money, takings, sales),
            bars("visitors", "people", _("Visitors"), figure, [each.visitors for each in periods]),
            line("appeal", "star", _("Attractiveness"), appeal, _round_top(max(appeal))),
            line("breeding", "heart", _("Reproduction"), breeding, TOP_SCORE),
        ],
        rows=[
            (_("So far") if each.under_way else ago(player.tick - each.tick), each)
            for each in reversed(periods)
        ],
    )


def _bar_chart(
    periods: Sequence[Period],
    places: int,
    key: str,
    icon: str,
    title: str,
    write: Writer,
    lower: Sequence[int],
    upper: Sequence[int] = (),
) -> Chart:
    totals = [sum(parts) for parts in zip(*filter(None, (lower, upper)), strict=True)]
    top, width = _round_top(max(totals)), 100 / places * _BAR_SHARE
    shapes: dict[str, str] = {}
    for x, period, low, total in zip(_xs(periods, places), periods, lower, totals, strict=True):
        for name, start, end in (("lower", 0, low), ("upper", low, total)):
            if end > start:
                look = f"bar {name} open" if period.under_way else f"bar {name}"
                corner = written(x - width / 2, _y(start, top))
                bar = (
                    f"M{corner}V{written(_y(end, top))}h{written(width)}V{written(_y(start, top))}z"
                )
                shapes[look] = shapes.get(look, "") + bar
    ended = [total for total, period in zip(totals, periods, strict=True) if not period.under_way]
    summary = _("No bar is full yet.")
    if ended:
        summary = _("Last full bar: {last}. Highest: {best}.").format(
            last=write(ended[-1]), best=write(max(totals))
        )
    headline = _("{total} in all").format(total=write(sum(totals)))
    keys = {"lower": _("Takings, below"), "upper": _("Sales, above")} if upper else {}
    return Chart(key, icon, title, headline, summary, _scale(top, write), shapes, keys)


def _line_chart(
    periods: Sequence[Period],
    places: int,
    key: str,
    icon: str,
    title: str,
    values: Sequence[float],
    top: int,
) -> Chart:
    xs, write = _xs(periods, places), partial(figure, decimals=1)
    points = [written(x, _y(value, top)) for x, value in zip(xs, values, strict=True)]
    line = "M" + "L".join(points)
    shapes = {"wash": f"{line}V100H{written(xs[0])}z", "line": line, "dots": f"M{points[-1]}h0"}
    summary = _("At first: {first}. Highest: {best}.").format(
        first=write(values[0]), best=write(max(values))
    )
    return Chart(key, icon, title, write(values[-1]), summary, _scale(top, figure), shapes, {})


def _xs(periods: Sequence[Period], places: int) -> list[float]:
    """The middle of each period's place. The present is at the right edge."""
    return [100 * (place + 0.5) / places for place in range(places - len(periods), places)]


def _y(value: float, top: int) -> float:
    return 100 - 100 * value / top


def _round_top(highest: float) -> int:
    """A round number above it, whose half is whole."""
    unit: int = 10 ** math.floor(math.log10(max(highest, 10)))
    return next(step * unit for step in _ROUND_STEPS if step * unit >= highest)


def _scale(top: int, write: Writer) -> list[str]:
    return [write(top), write(top / 2), write(0)]
