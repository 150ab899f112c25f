"""What a playthrough should show, and whether it does."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from apps.simulation.pacing.run import DAY_TICKS
from apps.zoo.rules.content import TOP_LEVEL

# By figure of a first hour: its label, and the most ticks that it may take.
FIRST_HOUR = {
    "placed": ("First animal placed", 2),
    "takings": ("First takings", 2),
    "purchase": ("First purchase placed", 12),
    "birth": ("First birth", 40),
    "sale": ("First auction sold", 90),
    "wait": ("Longest wait, first hour", 5),
}
# The first and the last real day, counted from 1.
RESEARCH_DAYS = {3: (1, 3), TOP_LEVEL: (10, 30)}
LEAST_PRICE, MOST_PRICE = 0.5, 2
LEAST_TRADE_SHARE = 1 / 3
LEAST_DAYS_TO_BUY = 7
MOST_WORTH_RATIO = 3
LEAST_LAYOUT_RATIO = 1.5


class Row(NamedTuple):
    """`holds` is None if the run ended too soon to tell."""

    measure: str
    target: str
    result: str
    holds: bool | None


def rows(results: Mapping[str, Any]) -> list[Row]:
    late = first_hour(results["newcomer"])
    economy = results["economy"]
    return [
        *first_hour(results["first_hour"]),
        *_research(results),
        *(row._replace(measure=f"Newcomer: {row.measure.lower()}") for row in late),
        _prices(economy),
        *_buildings(economy),
        _layout(economy["layouts"]),
        _trade(economy),
        _late_money(economy, results["days"][economy["days"] - 1]),
        _strategies(economy),
        Row("Breaches in the audit", "0", str(len(results["breaches"])), not results["breaches"]),
    ]


def first_hour(figures: Mapping[str, int | None]) -> Iterator[Row]:
    for name, (label, most) in FIRST_HOUR.items():
        ticks = figures[name]
        result = "never" if ticks is None else str(ticks)
        yield Row(label, f"at most {most} ticks", result, ticks is not None and ticks <= most)


def _research(results: Mapping[str, Any]) -> Iterator[Row]:
    for level, (first, last) in RESEARCH_DAYS.items():
        measure, target = f"Research level {level}", f"real day {first} to {last}"
        tick = results["level_ticks"].get(str(level))
        if tick is None:
            played = results["ticks"] // DAY_TICKS
            yield Row(measure, target, f"not by day {played}", False if played >= last else None)
        else:
            day = tick // DAY_TICKS + 1
            yield Row(measure, target, f"day {day}", first <= day <= last)


def _prices(economy: Mapping[str, Any]) -> Row:
    least, most = economy["prices"]
    return Row(
        "Prices over their base",
        f"{LEAST_PRICE} to {MOST_PRICE}",
        f"{least:.2f} to {most:.2f}",
        least >= LEAST_PRICE and most <= MOST_PRICE,
    )


def _buildings(economy: Mapping[str, Any]) -> Iterator[Row]:
    for kind, money in economy["buildings"].items():
        ratio = money["earned"] / money["paid"] if money["paid"] else None
        yield Row(
            f"Earned over paid: {kind.replace('_', ' ')}",
            "at least 1",
            "none bought" if ratio is None else f"{ratio:,.1f}",
            ratio is not None and ratio >= 1,
        )


def _layout(takings: Mapping[str, int]) -> Row:
    ratio = max(takings["own"], takings["searched"]) / max(1, takings["in_rows"])
    return Row(
        "Best layout's takings over rows",
        f"at least {LEAST_LAYOUT_RATIO}",
        f"{ratio:.2f}",
        ratio >= LEAST_LAYOUT_RATIO,
    )


def _trade(economy: Mapping[str, Any]) -> Row:
    share, keeper = max((max(shares), who) for who, shares in economy["trade_shares"].items())
    return Row(
        "Breeding and trade in income",
        f"{LEAST_TRADE_SHARE:.0%} for some zoo",
        f"{share:.0%} ({keeper})",
        share >= LEAST_TRADE_SHARE,
    )


def _late_money(economy: Mapping[str, Any], last_day: Mapping[str, int]) -> Row:
    days = (economy["left_to_buy"] - last_day["purse"]) / max(1, last_day["income"])
    return Row(
        "Left to buy, in days of income",
        f"at least {LEAST_DAYS_TO_BUY}",
        f"{days:,.1f}",
        days >= LEAST_DAYS_TO_BUY,
    )


def _strategies(economy: Mapping[str, Any]) -> Row:
    worths = [figures["worth"] for figures in economy["strategies"].values()]
    ratio = max(worths, default=1) / max(1, min(worths, default=1))
    return Row(
        "Best strategy's worth over worst's",
        f"at most {MOST_WORTH_RATIO}",
        f"{ratio:.2f}",
        ratio <= MOST_WORTH_RATIO,
    )
