"""What beat asks for beside the tick. It never overlaps itself, and leaves the worker in time."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.utils import timezone

from apps.game.models import PeriodicTask
from apps.world.operations.lease import LeaseUnavailable, leased

T = TypeVar("T")

# A tick that waits this long for the only worker does not make the next one look early.
_SHARE_OF_A_TICK = 1 / 8


def turn_seconds() -> float:
    return float(settings.TICK_SECONDS * _SHARE_OF_A_TICK)


def take_turn(name: str, due: Callable[[], Iterable[T]], work: Callable[[T], object]) -> None:
    """Work on what is due until time is up: the next turn finds the rest.

    Nothing happens while another process has a turn of this name.
    """
    PeriodicTask.objects.get_or_create(name=name)
    with suppress(LeaseUnavailable), leased(PeriodicTask.objects.filter(name=name)) as lease:
        time_up = timezone.now() + timedelta(seconds=turn_seconds())
        for item in due():
            work(item)
            if timezone.now() >= time_up:
                return
            lease.keep()
