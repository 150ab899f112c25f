"""Reads that only pages need."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import F, Q, QuerySet, Subquery, Sum

from apps.content.models import Release
from apps.core.reading import KEY, first_row
from apps.operators.rules.notices import Notices
from apps.world.models import Site, World
from apps.world.rules.calendar import FIRST_HOUR, TICKS_A_DAY
from apps.world.rules.geometry import Spot
from apps.zoo.models import Animal, JournalEntry, LedgerLine, Zoo
from apps.zoo.rules.state import Currency

_ZOO, _SITE = ([field.attname for field in model._meta.concrete_fields] for model in (Zoo, Site))
_ZOO_ON_THE_MAP = [
    f"zoo__{name}"
    for name in (
        *("attractiveness", "reproduction_score", "sale_slots", "on_holiday", "bot__strategy"),
        *("season", "admitted_this_season", "admitted_last_season", "avatar"),
    )
]


@dataclass(frozen=True)
class Glance:
    """`version` changes with each tick and release, and with what the top bar shows."""

    zoo: Zoo
    tick: int
    version: str
    seed: int
    notices: Notices

    @staticmethod
    def tick_of(version: str) -> int | None:
        match = re.match(r"([0-9]{1,18})/", version)
        return int(match[1]) if match else None


def glance_at(user_id: int) -> Glance | None:
    """One query, because every open page asks every few seconds."""
    try:
        row = iter(first_row(_glances, user_id))
    except Zoo.DoesNotExist:
        return None
    zoo = Zoo.from_db(connection.alias, _ZOO, list(islice(row, len(_ZOO))))
    zoo.site = Site.from_db(connection.alias, _SITE, list(islice(row, len(_SITE))))
    release, tick, seed, *switches = row
    notices = Notices.read(*switches)
    shown = tick, release, zoo.coins, zoo.research, zoo.on_holiday, zoo.attractiveness
    return Glance(zoo, tick, "/".join(map(str, (*shown, notices.version))), seed, notices)


def _glances() -> QuerySet[Zoo, Any]:
    return Zoo.objects.filter(owner_id=KEY).values_list(
        *_ZOO,
        *(f"site__{name}" for name in _SITE),
        Subquery(Release.objects.values("number")[:1]),
        *(Subquery(World.objects.values(name)) for name in ("tick", "seed", *Notices.COLUMNS)),
    )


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
