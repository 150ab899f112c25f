"""Releases, and the weekly turn of programmes."""

from collections.abc import Sequence
from dataclasses import asdict

from django.db import transaction

from apps.conservation import queries
from apps.conservation.models import Entry, Programme
from apps.conservation.rules.programmes import ProgrammeState, next_programme, pay_shared_tiers
from apps.conservation.rules.releasing import Release, plan_release
from apps.content.rules.catalogue import Catalogue
from apps.core.tracking import state_from
from apps.social.queries.clubs import membership_of
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.operations.store import acting, editing

WEEKS_KEPT = 8


def release_animal(zoo_id: int, animal_id: int) -> Release:
    with acting(zoo_id) as (estate, edit):
        programme = queries.current_programme()
        entry = queries.entry_of(zoo_id, programme.id)
        release = plan_release(estate, edit.content, programme, entry, animal_id).apply(estate)
        if entry.club_id is None and (member := membership_of(zoo_id)):
            entry.club_id = member.club_id
        Entry(**asdict(entry) | {"id": entry.id or None}).save()
        return release


def follow_programme(content: Catalogue, secret: str, tick: int) -> None:
    """Take stock once a game day, and open the next programme when one ends. Safe to repeat."""
    last = queries.latest_programme()
    if last is None or last.ends_at <= tick:
        _open_next(content, secret, tick, last)
    elif tick % TICKS_A_DAY == 0:
        _take_stock(content, last)


def pay_for_programmes(zoo_ids: Sequence[int], tick: int) -> None:
    """It ends no holiday. Safe to repeat: each entry is read afresh under its zoo's lock."""
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        owed = Entry.objects.filter(zoo__in=zoo_ids, paid=False, programme__closed=True)
        entries = list(owed.select_related("programme").order_by("programme"))
        for entry in entries:
            programme = state_from(entry.programme, ProgrammeState)
            pay_shared_tiers(edit.estates[entry.zoo_id], edit.content, programme, entry.points)
        Entry.objects.filter(pk__in=[entry.pk for entry in entries]).update(paid=True)


def forget_old_entries() -> None:
    if last := queries.latest_programme():
        Entry.objects.filter(programme__lte=last.id - WEEKS_KEPT, paid=True).delete()


@transaction.atomic
def _open_next(content: Catalogue, secret: str, tick: int, last: ProgrammeState | None) -> None:
    if last:
        last.reached = last.shared_tiers_at(queries.totals_of(last.id).points)
        Programme.objects.filter(pk=last.id).update(reached=last.reached, closed=True)
    run = set(Programme.objects.values_list("written", flat=True))
    programme = next_programme(content, secret, tick, last, run)
    programme.take_stock(content, 0, **queries.open_zoos())
    Programme.objects.get_or_create(asdict(programme), pk=programme.id)


def _take_stock(content: Catalogue, programme: ProgrammeState) -> None:
    programme.take_stock(content, queries.totals_of(programme.id).points, **queries.open_zoos())
    running = Programme.objects.filter(pk=programme.id, closed=False)
    running.update(goal=programme.goal, reached=programme.reached)
