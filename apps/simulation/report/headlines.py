"""The few figures to read first, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.simulation.comparison import Side
from apps.simulation.report.figures import Measure, means, per_cent
from apps.wording.charts import Format, amount
from apps.wording.formats import money

_MOST = 4


class Topic(NamedTuple):
    name: str
    measure: Measure
    show: Format


def headlines(sides: Sequence[Side]) -> list[str]:
    """For two sides, the widest differences first."""
    if len(sides) == 1:
        return [
            _("{topic}: {figure}.").format(topic=topic.name, figure=topic.show(value))
            for topic in _topics()
            if (value := means(sides, topic.measure)[0]) is not None
        ]
    if _outcomes(sides[0]) == _outcomes(sides[1]):
        return [_("The draft played exactly as the live game did.")]
    differences = []
    for topic in _topics():
        live, draft = means(sides, topic.measure)
        if live is not None and draft is not None and topic.show(live) != topic.show(draft):
            gap = abs(draft - live) / max(live, draft)
            differences.append((gap, _difference(topic, live, draft, sides)))
    widest = [sentence for _gap, sentence in sorted(differences, reverse=True)[:_MOST]]
    return widest or [_("The main figures are the same. The charts show smaller differences.")]


def _outcomes(side: Side) -> list[dict[str, object]]:
    """Every species has a price, even one that took no part."""
    return [{**run, "prices": None} for run in side.runs]


def _topics() -> list[Topic]:
    return [
        Topic(_("Takings of a zoo"), lambda run: run["takings"] / run["zoos"], money),
        Topic(
            _("Spending of a zoo"),
            lambda run: -sum(min(0, each) for each in run["money"].values()) / run["zoos"],
            money,
        ),
        Topic(_("Welfare at the end"), lambda run: run["samples"][-1].get("welfare"), amount),
        Topic(
            _("Trait points at the end"), lambda run: run["samples"][-1].get("trait_points"), amount
        ),
        Topic(_("Births"), lambda run: run["births"], amount),
        Topic(_("Deaths"), lambda run: sum(run["deaths"].values()), amount),
        Topic(_("Sales between zoos"), lambda run: run["sales"], amount),
        Topic(_("Wanted ads posted"), lambda run: run.get("ads", {}).get("posted"), amount),
        Topic(_("Wanted ads filled"), lambda run: run.get("ads", {}).get("filled"), amount),
        Topic(_("Contracts fulfilled"), _missions("contracts"), amount),
        Topic(_("Animals released"), _missions("releases"), amount),
        Topic(_("Prestige"), _missions("prestige"), amount),
        Topic(
            _("Expeditions won"),
            lambda run: 100 * run["expeditions_won"] / n if (n := run["expeditions"]) else None,
            per_cent,
        ),
    ]


def _difference(topic: Topic, live: float, draft: float, sides: Sequence[Side]) -> str:
    rises = draft > live
    pattern = (
        _("{topic}: up from {live} to {draft} with the draft.")
        if rises
        else _("{topic}: down from {live} to {draft} with the draft.")
    )
    sentence = pattern.format(topic=topic.name, live=topic.show(live), draft=topic.show(draft))
    pairs = list(zip(*(map(topic.measure, side.runs) for side in sides), strict=True))
    if len(pairs) == 1:
        return sentence
    agreeing = sum(None not in pair and pair[rises] > pair[not rises] for pair in pairs)
    held = _("Seeds that agree: {count} out of {total}.").format(count=agreeing, total=len(pairs))
    return f"{sentence} {held}"


def _missions(name: str) -> Measure:
    return lambda run: run.get("missions", {}).get(name)
