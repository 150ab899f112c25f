from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery

from apps.core.prepared import prepared
from apps.stats.models import Attendance
from apps.stats.queries.counts import count_of, pruned
from apps.stats.rules.absences import SHORTEST_ABSENCE, Absence, Tally
from apps.trade.models import Sale
from apps.world.models import World
from apps.zoo.models import Animal, Zoo
from apps.zoo.rules.state import Whereabouts

_DEAD_NAMED = 3


def _animals(*states: Whereabouts) -> Subquery:
    return count_of(Animal.objects.filter(zoo=OuterRef("pk"), state__in=states))


_WORLD_TICK = Subquery(World.objects.values("tick"))
_TALLIES = Zoo.objects.values(
    "clock",
    "coins",
    "births",
    tick=_WORLD_TICK,
    takings=F("takings_total")
    + F("unbooked_tickets")
    + F("unbooked_gifts")
    + F("unbooked_parking"),
    visitors=F("admitted_total"),
    deaths=_animals(Whereabouts.DEAD) + pruned("deaths"),
    sales=_animals(Whereabouts.SOLD)
    + count_of(Sale.objects.filter(seller=OuterRef("pk")))
    + pruned("lab_sales")
    + pruned("sales"),
    proceeds=F("sales_total"),
    deliveries=F("animals_received") - F("births") - _animals(Whereabouts.WON, Whereabouts.TRANSIT),
)


def tally_of(zoo_id: int) -> Tally:
    [figures] = _figures_of(zoo_id)
    return Tally(**figures)


@prepared
def _figures_of(zoo_id: int) -> QuerySet[Zoo, Any]:
    return _TALLIES.filter(pk=zoo_id)


def open_absence(zoo_id: int) -> Absence | None:
    """The one that the player's next sign of life will end."""
    for seen, tick in _last_seen(zoo_id):
        return _since(zoo_id, Tally(**seen), tick)
    return None


@prepared
def _last_seen(zoo_id: int) -> QuerySet[Attendance, Any]:
    return Attendance.objects.filter(pk=zoo_id).values_list("seen", _WORLD_TICK)


def absence_to_tell(zoo_id: int, tick: int) -> Absence | None:
    """The one that still lasts, or else one that has just ended and has not been put away."""
    attendance = next(iter(_attendance_of(zoo_id)), None)
    if attendance is None:
        return None
    if lasting := _since(zoo_id, Tally(**attendance.seen), tick):
        return lasting
    if stored := attendance.last_absence:
        ended = Absence(stored["until"], Tally(**stored["change"]), stored["dead"])
        return ended if ended.is_news(tick, attendance.read_at) else None
    return None


@prepared
def _attendance_of(zoo_id: int) -> QuerySet[Attendance]:
    return Attendance.objects.filter(pk=zoo_id)


def _since(zoo_id: int, seen: Tally, tick: int) -> Absence | None:
    if tick - seen.tick < SHORTEST_ABSENCE:
        return None
    now = tally_of(zoo_id)
    change = now.since(seen)
    dead = Animal.objects.filter(zoo=zoo_id, state=Whereabouts.DEAD).order_by("-since", "serial")
    named = dead.values("name", "species", cause=F("death_cause"))
    return Absence(now.tick, change, list(named[: min(change.deaths, _DEAD_NAMED)]))
