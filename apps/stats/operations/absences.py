"""Keeping track of when a player was last here, and of how their zoo stood then."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from apps.stats.models import Attendance
from apps.stats.queries.absences import open_absence, tally_of
from apps.world.queries import current_tick
from apps.zoo.operations.actions import note_presence


@contextmanager
def attending(zoo_id: int) -> Iterator[None]:
    """Around whatever a player does, so that none of it counts as having happened without them.

    It writes last, since a zoo is locked before any other row.
    """
    ended = open_absence(zoo_id)
    yield
    changes = {"seen": asdict(tally_of(zoo_id))} | (
        {"last_absence": asdict(ended)} if ended else {}
    )
    Attendance.objects.bulk_create(
        [Attendance(zoo_id=zoo_id, **changes)],
        update_conflicts=True,
        unique_fields=["zoo"],
        update_fields=list(changes),
    )


def put_absence_away(zoo_id: int) -> None:
    note_presence(zoo_id)
    forget_absence(zoo_id)


def forget_absence(zoo_id: int) -> None:
    """Also the one that the action under way is ending."""
    Attendance.objects.filter(pk=zoo_id).update(read_at=current_tick())
