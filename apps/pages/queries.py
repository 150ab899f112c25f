"""Reads that only pages need."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F, Q, QuerySet, Sum

from apps.world.models import Site
from apps.world.rules.calendar import FIRST_HOUR, TICKS_A_DAY
from apps.world.rules.geometry import Spot
from apps.zoo.models import Animal, JournalEntry, LedgerLine
from apps.zoo.rules.state import Currency, Whereabouts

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


class Turnover(NamedTuple):
    day: int
    code: str
    earned: int
    spent: int


def turnover_since(zoo_id: int, first_day: int) -> list[Turnover]:
    rows = (
        ledger_of(zoo_id)
        .annotate(day=(F("tick") + FIRST_HOUR) / TICKS_A_DAY)
        .filter(day__gte=first_day)
        .values("day", "code")
        .annotate(
            earned=Sum("amount", filter=Q(amount__gt=0), default=0),
            spent=Sum("amount", filter=Q(amount__lt=0), default=0),
        )
        .order_by()
    )
    return [Turnover(row["day"], row["code"], row["earned"], -row["spent"]) for row in rows]


def animal_names(animal_ids: Iterable[int | None]) -> list[str]:
    """Of the living, the dead and the sold alike."""
    animals = Animal.objects.filter(pk__in=[each for each in animal_ids if each])
    return list(animals.order_by("pk").values_list("name", flat=True))


def last_deaths(zoo_id: int, most: int) -> list[Animal]:
    dead = Animal.objects.filter(zoo_id=zoo_id, state=Whereabouts.DEAD)
    return list(dead.order_by("-since", "-pk")[:most])
