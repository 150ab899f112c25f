"""Reads that only pages need."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Case, Count, Max, Q, QuerySet, Sum, When

from apps.world.models import Site
from apps.world.rules.geometry import Spot
from apps.zoo.models import Animal, JournalEntry, LedgerLine
from apps.zoo.rules.messages import ZooReason
from apps.zoo.rules.state import Currency, Whereabouts

_BOOKED_AT_THE_CLOSE = ZooReason.TICKETS, ZooReason.GIFT_SHOPS, ZooReason.PARKING, ZooReason.UPKEEP
_ZOO_ON_THE_MAP = [
    f"zoo__{name}"
    for name in (
        *("attractiveness", "reproduction_score", "sale_slots", "on_holiday", "bot__strategy"),
        *("season", "admitted_this_season", "admitted_last_season", "avatar"),
    )
]


def sites_around(centre: Spot, radius_km: float) -> list[Site]:
    """With what stands on them. Of a zoo's many columns, only those that the map shows."""
    sites = Site.objects.within(centre, radius_km).select_related("zoo__bot", "city", "lab", "zone")
    return list(sites.only("kind", "name", "x", "y", "city", "lab", "zone", *_ZOO_ON_THE_MAP))


def journal_of(zoo_id: int) -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(zoo_id=zoo_id)


def ledger_of(zoo_id: int) -> QuerySet[LedgerLine]:
    return LedgerLine.objects.filter(zoo_id=zoo_id, currency=Currency.COINS)


class DayEnd(NamedTuple):
    """The last ledger line of one of a zoo's days."""

    line_id: int
    tick: int
    rolled_up: int


def day_ends(zoo_id: int, most: int) -> list[DayEnd]:
    """The latest first, back to where the ledger no longer tells days apart.

    They are found in the ledger, since a zoo closes at its own hour and a holiday stops its clock.
    """
    rolled_up = Q(params__has_key=LedgerLine.ROLLED_UP)
    rows = (
        ledger_of(zoo_id)
        .filter(Q(code__in=[reason.name for reason in _BOOKED_AT_THE_CLOSE]) | rolled_up)
        .values("tick")
        .annotate(line_id=Max("pk"), rolled_up=Count("pk", filter=rolled_up))
        .order_by("-tick")
    )
    ends = []
    for row in rows[:most]:
        ends.append(DayEnd(**row))
        if row["rolled_up"]:
            break
    return ends


class Turnover(NamedTuple):
    days_ago: int
    code: str
    earned: int
    spent: int


def turnover_after(zoo_id: int, line_id: int, ends: Sequence[DayEnd]) -> list[Turnover]:
    """By reason, and by how many of the `ends` have come since."""
    days = (When(pk__gt=end.line_id, then=days_ago) for days_ago, end in enumerate(ends))
    rows = (
        ledger_of(zoo_id)
        .filter(pk__gt=line_id)
        .annotate(days_ago=Case(*days, default=len(ends)))
        .values("days_ago", "code")
        .annotate(
            earned=Sum("amount", filter=Q(amount__gt=0), default=0),
            spent=Sum("amount", filter=Q(amount__lt=0), default=0),
        )
        .order_by()
    )
    return [Turnover(row["days_ago"], row["code"], row["earned"], -row["spent"]) for row in rows]


def animal_names(animal_ids: Iterable[int | None]) -> list[str]:
    """Of the living, the dead and the sold alike."""
    animals = Animal.objects.filter(pk__in=[each for each in animal_ids if each])
    return list(animals.order_by("pk").values_list("name", flat=True))


def last_deaths(zoo_id: int, most: int) -> list[Animal]:
    dead = Animal.objects.filter(zoo_id=zoo_id, state=Whereabouts.DEAD)
    return list(dead.order_by("-since", "-pk")[:most])
