"""The tick: a list of phases, driven by one lease and a stored cursor. It needs no broker."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone

from apps.content.queries import content_of_release, live_content
from apps.game.operations.auctions import expire_auctions
from apps.game.operations.phases import PHASES, Tick
from apps.world.models import World
from apps.world.operations.lease import Lease, LeaseUnavailable, leased
from apps.world.queries import the_world

# Beat is never exactly on time; a second beat is early by far more than this.
_EARLIEST_SHARE = 0.75
# SQLite has one writer: without a pause between batches, players would starve.
_SQLITE_PAUSE_SECONDS = 0.1


def run_tick() -> int:
    """Run the next tick, or finish one that was cut short, then auction expiry.

    Raises `LeaseUnavailable`.
    """
    with leased() as lease:
        number = _run(the_world(), lease, pause_seconds=0)
    expire_auctions()
    return number


def run_scheduled_tick() -> int | None:
    """The tick alone, for beat: nothing happens if one is running, or began too recently."""
    try:
        with leased() as lease:
            world = the_world()
            if not world.phase and _too_soon(world):
                return None
            return _run(world, lease, _SQLITE_PAUSE_SECONDS if connection.vendor == "sqlite" else 0)
    except LeaseUnavailable:
        return None


def _too_soon(world: World) -> bool:
    if world.tick_started_at is None:
        return False
    shortest = timedelta(seconds=settings.TICK_SECONDS * _EARLIEST_SHARE)
    return timedelta() <= timezone.now() - world.tick_started_at < shortest


def _run(world: World, lease: Lease, pause_seconds: float) -> int:
    began, started_at = time.perf_counter(), timezone.now()
    names = list(PHASES)
    content = content_of_release(world.pinned_release) if world.pinned_release else live_content()
    tick = Tick(world.tick + 1, content, world.seed, lease, pause_seconds)
    left = names[names.index(world.phase) if world.phase else 0 :]
    lease.renew(phase=left[0], pinned_release=content.release, tick_started_at=started_at)
    for name in left:
        lease.keep(phase=name)
        PHASES[name](tick)
    lease.renew(
        tick=tick.number,
        phase="",
        pinned_release=None,
        tick_ended_at=timezone.now(),
        tick_ms=round((time.perf_counter() - began) * 1000, 1),
    )
    return tick.number
