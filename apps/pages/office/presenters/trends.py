"""Income, visitors and scores over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.parts import ago
from apps.stats.queries.trends import periods_of
from apps.stats.rules.trends import READINGS_KEPT, SPANS, Period
from apps.wording import charts
from apps.wording.charts import Format, round_top, square_scale
from apps.wording.formats import figure, money, real_time
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.scores import TOP_SCORE

# A young zoo's few bars keep the width that this many would have.
_FEWEST_PLACES = 12
_BAR_SHARE = 0.76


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
            line("appeal", "star", _("Attractiveness"), appeal, round_top(max(appeal))),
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
    write: Format,
    lower: Sequence[int],
    upper: Sequence[int] = (),
) -> Chart:
    totals = [sum(parts) for parts in zip(*filter(None, (lower, upper)), strict=True)]
    top, width = round_top(max(totals)), 100 / places * _BAR_SHARE
    up = charts.upright(top)
    shapes: dict[str, str] = {}
    for x, period, low, total in zip(_xs(periods, places), periods, lower, totals, strict=True):
        for name, start, end in (("lower", 0, low), ("upper", low, total)):
            if end > start:
                look = f"bar {name} open" if period.under_way else f"bar {name}"
                bar = charts.bar_path(x, width, up.at(start), up.at(end))
                shapes[look] = shapes.get(look, "") + bar
    ended = [total for total, period in zip(totals, periods, strict=True) if not period.under_way]
    summary = _("No bar is full yet.")
    if ended:
        summary = _("Last full bar: {last}. Highest: {best}.").format(
            last=write(ended[-1]), best=write(max(totals))
        )
    headline = _("{total} in all").format(total=write(sum(totals)))
    keys = {"lower": _("Takings, below"), "upper": _("Sales, above")} if upper else {}
    return Chart(key, icon, title, headline, summary, square_scale(top, write), shapes, keys)


def _line_chart(
    periods: Sequence[Period],
    places: int,
    key: str,
    icon: str,
    title: str,
    values: Sequence[float],
    top: int,
) -> Chart:
    up, write = charts.upright(top), partial(figure, decimals=1)
    points = [(x, up.at(value)) for x, value in zip(_xs(periods, places), values, strict=True)]
    shapes = {
        "wash": charts.area_path(points),
        "line": charts.line_path(points),
        "dots": charts.dots_path(points[-1:]),
    }
    summary = _("At first: {first}. Highest: {best}.").format(
        first=write(values[0]), best=write(max(values))
    )
    return Chart(
        key, icon, title, write(values[-1]), summary, square_scale(top, figure), shapes, {}
    )


def _xs(periods: Sequence[Period], places: int) -> list[float]:
    """The middle of each period's place. The present is at the right edge."""
    return [100 * (place + 0.5) / places for place in range(places - len(periods), places)]
