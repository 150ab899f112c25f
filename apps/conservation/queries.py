from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet, Sum

from apps.conservation.models import Entry, Programme
from apps.conservation.rules.messages import ProgrammeRefusal
from apps.conservation.rules.programmes import ProgrammeState
from apps.conservation.rules.releasing import EntryState
from apps.core.prepared import prepared
from apps.core.reading import Row
from apps.core.rules.refusals import Refusal
from apps.core.tracking import UNSAVED, columns_of
from apps.social.models import Club
from apps.zoo.models import Zoo

CLUBS_SHOWN = 10


class Totals(NamedTuple):
    points: int
    releases: int
    zoos: int
    bots: int


class ClubStanding(NamedTuple):
    """Equals share a rank."""

    rank: int
    club: Club
    points: int


def latest_programme() -> ProgrammeState | None:
    return next((ProgrammeState(*row) for row in _latest()), None)


@prepared
def _latest() -> QuerySet[Programme, Row]:
    return Programme.objects.order_by("-pk").values_list(*columns_of(ProgrammeState))[:1]


def current_programme() -> ProgrammeState:
    if programme := latest_programme():
        return programme
    raise Refusal(ProgrammeRefusal.NO_PROGRAMME)


def programme_of(week: int) -> ProgrammeState | None:
    rows = Programme.objects.filter(pk=week).values_list(*columns_of(ProgrammeState))
    return next((ProgrammeState(*row) for row in rows), None)


def entry_of(zoo_id: int, week: int) -> EntryState:
    found = (EntryState(*row) for row in _entry(zoo_id, week))
    return next(found, EntryState(UNSAVED, week, zoo_id))


@prepared
def _entry(zoo_id: int, week: int) -> QuerySet[Entry, Row]:
    found = Entry.objects.filter(zoo_id=zoo_id, programme_id=week)
    return found.values_list(*columns_of(EntryState))


def totals_of(week: int) -> Totals:
    """Summed when read, so that releases never wait for each other."""
    sums = Entry.objects.filter(programme=week).aggregate(
        all_points=Sum("points", default=0),
        all_releases=Sum("releases", default=0),
        zoos=Count("pk"),
        bots=Count("pk", filter=Q(zoo__owner=None)),
    )
    return Totals(*sums.values())


def open_zoos() -> dict[str, int]:
    return Zoo.objects.filter(on_holiday=False).aggregate(
        players=Count("owner"), bots=Count("pk", filter=Q(owner=None))
    )


def club_standings(week: int, own_club_id: int | None = None) -> list[ClubStanding]:
    """The best few, and one club more wherever it stands."""
    entries = Entry.objects.filter(programme=week, club__in=Club.objects.all())
    sums: Any = entries.values_list("club").annotate(total=Sum("points")).order_by("-total", "club")
    ranks: dict[int, int] = {}
    shown = []
    for place, (club_id, points) in enumerate(sums, start=1):
        rank = ranks.setdefault(points, place)
        if place <= CLUBS_SHOWN or club_id == own_club_id:
            shown.append((rank, club_id, points))
    clubs = Club.objects.in_bulk([club_id for _, club_id, _ in shown])
    return [ClubStanding(rank, clubs[pk], points) for rank, pk, points in shown if pk in clubs]


def zoos_to_pay() -> list[int]:
    return _unpaid()


@prepared
def _unpaid() -> QuerySet[Entry, int]:
    owed = Entry.objects.filter(paid=False, programme__closed=True, zoo__set_aside=False)
    return owed.order_by("zoo_id").values_list("zoo_id", flat=True).distinct()
