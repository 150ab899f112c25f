"""What a playthrough should show, and whether it does."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from apps.genetics.rules.traits import STARS
from apps.simulation.pacing.run import DAY_TICKS, MONTH_DAYS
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
RESEARCH_DAYS = {3: (1, 2), 5: (4, 10), TOP_LEVEL: (18, 35)}
RARE_COAT_DAYS, FIVE_STAR_DAYS = (1, 3), (7, 21)
CAMPAIGN_DAYS = 1, 7
# The days on which the market and the rivals are judged.
SAMPLE_DAYS = 2, 7, 14
RIVAL_RATIOS = 0.7, 1.2
MOST_STEPS = {"species": 8, "research": 12}
LEAST_PRICE, MOST_PRICE = 0.5, 2
MOST_WORTH_RATIO = 3
LEAST_LAYOUT_RATIO = 1.5
NOT_MEASURED = "not measured"

Figures = Mapping[str, Any]


class Row(NamedTuple):
    """`holds` is None if the run ended too soon to tell."""

    measure: str
    target: str
    result: str
    holds: bool | None


def rows(results: Figures) -> list[Row]:
    late = first_hour(results["newcomer"])
    economy, days = results["economy"], results["days"]
    return [
        *first_hour(results["first_hour"]),
        *(row._replace(measure=f"Newcomer: {row.measure.lower()}") for row in late),
        *_cliffs(results["price_steps"]),
        *_research(results),
        _full_gate(days),
        *_campaigns(results),
        _share("Food and upkeep over takings", days, 2, "costs", "takings", 0.15, 0.4),
        _layout(economy["layouts"]),
        _share("Animals bred, in income", days, 7, "from_young", "income", 0.25, 1),
        *_bloodlines(days),
        *_mates(days),
        *_rivals(days),
        *_fights(results["fights"]),
        _something_to_do(days),
        _strategies(economy),
        _prices(economy),
        Row("Breaches in the audit", "0", str(len(results["breaches"])), not results["breaches"]),
    ]


def first_hour(figures: Mapping[str, int | None]) -> Iterator[Row]:
    for name, (label, most) in FIRST_HOUR.items():
        ticks = figures[name]
        result = "never" if ticks is None else str(ticks)
        yield Row(label, f"at most {most} ticks", result, ticks is not None and ticks <= most)


def _cliffs(steps: Mapping[str, float]) -> Iterator[Row]:
    for name, most in MOST_STEPS.items():
        step = steps[name]
        yield Row(f"Steepest step in price: {name}", f"at most {most}", f"{step:.1f}", step <= most)


def _research(results: Figures) -> Iterator[Row]:
    for level, window in RESEARCH_DAYS.items():
        day = _day_of(results["level_ticks"].get(str(level)))
        yield _milestone(f"Research level {level}", day, window, len(results["days"]))


def _campaigns(results: Figures) -> Iterator[Row]:
    for key, tick in results["campaign_ticks"].items():
        yield _milestone(f"Repays: {key}", _day_of(tick), CAMPAIGN_DAYS, len(results["days"]))


def _bloodlines(days: Sequence[Figures]) -> Iterator[Row]:
    numbered = list(enumerate(days, start=1))
    coat = next((number for number, day in numbered if day["rare_coat_bred"]), None)
    stars = next((number for number, day in numbered if day["stars_bred"] == max(STARS)), None)
    yield _milestone("First rare coat bred", coat, RARE_COAT_DAYS, len(days))
    yield _milestone("First five-star baby", stars, FIVE_STAR_DAYS, len(days))


def _full_gate(days: Sequence[Figures]) -> Row:
    counted = [{**day, "ticks": DAY_TICKS} for day in days]
    return _share("Ticks with a full gate", counted, 2, "full_ticks", "ticks", 0.2, 0.7)


def _something_to_do(days: Sequence[Figures]) -> Row:
    visits = [day["visits"] for day in days[:MONTH_DAYS]]
    counted = [{"open": sum(map(bool, each)), "all": len(each)} for each in visits]
    return _share("Visits with something to do", counted, 2, "open", "all", 0.95, 1)


def _mates(days: Sequence[Figures]) -> Iterator[Row]:
    for number in SAMPLE_DAYS:
        found = days[number - 1]["mates"] if number <= len(days) else {}
        share = fmean(found.values()) if found else None
        yield _percentage(f"Species with a mate to be had, day {number}", share, 0.8, 1)


def _rivals(days: Sequence[Figures]) -> Iterator[Row]:
    least, most = RIVAL_RATIOS
    for number in SAMPLE_DAYS:
        measure, target = f"Best bot over the player, day {number}", f"{least} to {most}"
        if number > len(days):
            yield Row(measure, target, NOT_MEASURED, None)
        else:
            day = days[number - 1]
            ratio = day["best_bot"] / max(1, day["attractiveness"])
            yield Row(measure, target, f"{ratio:.2f}", least <= ratio <= most)


def _fights(figures: Mapping[str, float]) -> Iterator[Row]:
    yield _percentage("Expeditions won by auto-resolve", figures["auto_wins"], 0.4, 0.7)
    yield _percentage("Expeditions won with care", figures["careful_wins"], 0.9, 1)
    pay = figures["losing_pay"]
    yield Row("Pay for losing over pay for winning", "under 1", f"{pay:.2f}", pay < 1)


def _day_of(tick: int | None) -> int | None:
    return None if tick is None else tick // DAY_TICKS + 1


def _milestone(measure: str, day: int | None, window: tuple[int, int], played: int) -> Row:
    first, last = window
    target = f"real day {first} to {last}"
    if day is None:
        return Row(measure, target, f"not by day {played}", False if played >= last else None)
    return Row(measure, target, f"day {day}", first <= day <= last)


def _share(
    measure: str, days: Sequence[Figures], since: int, part: str, whole: str, *bounds: float
) -> Row:
    """One figure's sum over another's, from the day `since` to the last."""
    counted = days[since - 1 :]
    total = sum(day[whole] for day in counted)
    share = sum(day[part] for day in counted) / max(1, total) if counted else None
    return _percentage(f"{measure}, from day {since}", share, *bounds)


def _percentage(measure: str, share: float | None, least: float, most: float) -> Row:
    target = f"at least {least:.0%}" if most == 1 else f"{least:.0%} to {most:.0%}"
    if share is None:
        return Row(measure, target, NOT_MEASURED, None)
    return Row(measure, target, f"{share:.0%}", least <= share <= most)


def _prices(economy: Figures) -> Row:
    least, most = economy["prices"]
    return Row(
        "Prices over their base",
        f"{LEAST_PRICE} to {MOST_PRICE}",
        f"{least:.2f} to {most:.2f}",
        least >= LEAST_PRICE and most <= MOST_PRICE,
    )


def _layout(takings: Mapping[str, int]) -> Row:
    ratio = max(takings["own"], takings["searched"]) / max(1, takings["in_rows"])
    return Row(
        "Best layout's takings over rows",
        f"at least {LEAST_LAYOUT_RATIO}",
        f"{ratio:.2f}",
        ratio >= LEAST_LAYOUT_RATIO,
    )


def _strategies(economy: Figures) -> Row:
    worths = [figures["worth"] for figures in economy["strategies"].values()]
    ratio = max(worths, default=1) / max(1, min(worths, default=1))
    return Row(
        "Best strategy's worth over worst's",
        f"at most {MOST_WORTH_RATIO}",
        f"{ratio:.2f}",
        ratio <= MOST_WORTH_RATIO,
    )
