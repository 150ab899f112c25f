"""Whether the world keeps up with its clock, for `status`, the dashboard and `/metrics`.

Only late rows are read, by an index and up to a limit, so a large world costs no more.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from apps.bots.models import Bot
from apps.notifications.models import Device
from apps.notifications.push.queries import due_devices
from apps.operators.queries.health import silence_of
from apps.trade.models import Ad, Delivery, Lot
from apps.trade.models.ads import HOLDS_ESCROW
from apps.trade.models.auctions import IS_LIVE
from apps.world.models import Batch, World

MOST_COUNTED = 10_000
# Longer than a killed worker holds a device up.
PUSH_PATIENCE = timedelta(minutes=5)


class Work(StrEnum):
    LOTS = "lots"
    TRUCKS = "trucks"
    BOT_TURNS = "bot_turns"
    ADS = "ads"
    PUSHES = "pushes"


class Backlog(NamedTuple):
    # Up to `MOST_COUNTED`.
    size: int = 0
    # By how much the oldest has missed its tick. Pushes have none.
    ticks_late: int = 0


@dataclass(frozen=True)
class Pace:
    # Whole intervals by which the next tick is late. They are never caught up.
    ticks_behind: int
    # Of the tick under way, if there is one.
    phase: str
    batches: int
    overdue: dict[Work, Backlog]


def pace_of(world: World) -> Pace:
    intervals = silence_of(world) // timedelta(seconds=settings.TICK_SECONDS)
    # The cursor has already left a phase that is with the workers.
    shared_phase = Batch.objects.values_list("phase", flat=True).first()
    return Pace(
        ticks_behind=0 if world.paused else max(0, intervals - 1),
        phase=shared_phase or world.phase,
        batches=Batch.objects.count() if shared_phase else 0,
        overdue=_overdue(world),
    )


def _overdue(world: World) -> dict[Work, Backlog]:
    """What is set aside, or held by a frozen market, waits for an operator and is not late."""
    lots = Lot.objects.filter(IS_LIVE, set_aside=False)
    ads = Ad.objects.filter(HOLDS_ESCROW, zoo__set_aside=False)
    if world.frozen_at is not None:
        lots, ads = lots.none(), ads.none()
    running = {"set_aside": False, "zoo__set_aside": False}
    return {
        Work.LOTS: _backlog(lots, "due_at", world.tick),
        Work.TRUCKS: _backlog(Delivery.objects.filter(**running), "arrives_at", world.tick),
        Work.BOT_TURNS: _backlog(Bot.objects.filter(**running), "next_turn", world.tick),
        Work.ADS: _backlog(ads, "ends_at", world.tick),
        Work.PUSHES: Backlog(_devices_due(timezone.now() - PUSH_PATIENCE)),
    }


def _backlog(rows: QuerySet[Any], deadline: str, tick: int) -> Backlog:
    """Lots close just after their tick, so a row is late only once another tick has ended."""
    late = rows.filter(**{f"{deadline}__lt": tick}).order_by(deadline)
    deadlines = list(late.values_list(deadline, flat=True)[:MOST_COUNTED])
    return Backlog(len(deadlines), tick - deadlines[0]) if deadlines else Backlog()


def _devices_due(moment: datetime) -> int:
    """No index says which have news, so only the newest are asked."""
    if not settings.PUSH_CONTACT:
        return 0
    newest = Device.objects.order_by("-pk").values("pk")[:MOST_COUNTED]
    # Nothing says since when a test has been wanted.
    return due_devices(moment).filter(pk__in=newest, wants_test=False).count()
