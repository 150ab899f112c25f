"""The tick: a list of phases, driven by one lease and a stored cursor. It needs no broker.

Given workers, it stores a large phase as batches and lets go of the lease. Whoever finishes the
last batch takes the lease and goes on, so no task ever waits for another.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import timedelta
from functools import partial
from itertools import pairwise
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from apps.content.queries import content_of_release, live_content
from apps.core.prepared import prepared
from apps.game.operations.auctions import expire_auctions
from apps.game.operations.phases import PHASES
from apps.game.operations.phases.base import BatchedPhase, Tick
from apps.world.models import Batch, World
from apps.world.operations.lease import Lease, LeaseUnavailable, leased, unleased
from apps.world.queries import the_world

# Has some worker call `run_batch` with this id.
Send = Callable[[int], object]
# Entered with the name of each phase, to time it, and with `SHAREABLE` for what workers can share.
AroundPhase = Callable[[str], AbstractContextManager[object]]
SHAREABLE = "shareable"

# Beat is never exactly on time; a second beat is early by far more than this.
_EARLIEST_SHARE = 0.75
# SQLite has one writer: without a pause between batches, players would starve.
_SQLITE_PAUSE_SECONDS = 0.1
_BATCHES_AN_INSERT = 20


def run_tick(around_phase: AroundPhase = nullcontext) -> int:
    """Run the next tick here, or finish one that was cut short, then auction expiry.

    Raises `LeaseUnavailable`.
    """
    with leased() as lease:
        _work_off_batches(lease)
        world = the_world()
        _advance(world, lease, around_phase=around_phase)
    with around_phase("auctions"):
        expire_auctions(partial(around_phase, SHAREABLE))
    return world.tick + 1


def run_scheduled_tick(send: Send | None = None) -> int | None:
    """For beat: begin a tick if one is due, or take up the one under way.

    Returns its number if it ended here.
    """
    return _take_up(send, may_begin=True)


def run_batch(batch_id: int, send: Send) -> None:
    """Nothing happens if the batch is done, or in another worker's hands."""
    with suppress(LeaseUnavailable):
        _work_off(batch_id)
        if not Batch.objects.exists():
            _take_up(send, may_begin=False)


@transaction.atomic
def rewind_tick() -> None:
    """Have the tick under way begin again, on the live release, whoever is running it.

    After an upgrade or a restore, its release and its batches may not fit the code.
    """
    World.objects.exclude(phase="").update(phase=next(iter(PHASES)))
    World.objects.update(pinned_release=None, lease_holder=None)
    Batch.objects.all().delete()


def _take_up(send: Send | None, may_begin: bool) -> int | None:
    pause_seconds = _SQLITE_PAUSE_SECONDS if connection.vendor == "sqlite" else 0
    try:
        with leased() as lease:
            if send is None:
                _work_off_batches(lease)
            world = the_world()
            if not world.phase and not (may_begin and _is_due(world)):
                return None
            if not Batch.objects.exists() and _advance(world, lease, bool(send), pause_seconds):
                return world.tick + 1
    except LeaseUnavailable:
        return None
    # Only now: a worker that ends the last batch while we hold the lease cannot go on.
    assert send is not None
    if not Batch.objects.exists():
        return _take_up(send, may_begin=False)
    for batch_id in unleased(Batch.objects.order_by("pk")).values_list("pk", flat=True):
        send(batch_id)
    return None


def _is_due(world: World) -> bool:
    if world.paused or world.tick_started_at is None:
        return not world.paused
    shortest = timedelta(seconds=settings.TICK_SECONDS * _EARLIEST_SHARE)
    return not timedelta() <= timezone.now() - world.tick_started_at < shortest


def _advance(
    world: World,
    lease: Lease,
    hand_out: bool = False,
    pause_seconds: float = 0,
    around_phase: AroundPhase = nullcontext,
) -> bool:
    """Run phases from the cursor on. False if it stopped to leave one to the workers."""
    tick, names = _next_tick(world, lease), list(PHASES)
    started_at = (world.phase and world.tick_started_at) or timezone.now()
    left = names[names.index(world.phase) if world.phase else 0 :]
    starts = {name: at for name, at in world.phase_starts_ms.items() if name not in left}

    def ms_gone() -> float:
        return max(0, round((timezone.now() - started_at) / timedelta(milliseconds=1), 1))

    lease.renew(phase=left[0], pinned_release=tick.content.release, tick_started_at=started_at)
    for done, name in enumerate(left, start=1):
        starts[name] = ms_gone()
        lease.keep(phase=name, phase_starts_ms=starts)
        phase = PHASES[name]
        with around_phase(name):
            if not isinstance(phase, BatchedPhase):
                phase(tick)
            elif len(batches := phase.divide(tick)) > 1 and hand_out:
                _store(tick, name, batches, following=left[done])
                return False
            else:
                with around_phase(SHAREABLE) if len(batches) > 1 else nullcontext():
                    _run_here(tick, phase, batches, pause_seconds)
    marks = [(name, starts[name]) for name in names if name in starts] + [("", length := ms_gone())]
    lease.renew(
        tick=tick.number,
        phase="",
        pinned_release=None,
        tick_ended_at=timezone.now(),
        tick_ms=length,
        phase_ms={
            name: max(0, round(end - start, 1)) for (name, start), (_, end) in pairwise(marks)
        },
    )
    return True


def _run_here(
    tick: Tick, phase: BatchedPhase, batches: Sequence[Sequence[Any]], pause_seconds: float
) -> None:
    for number, items in enumerate(batches):
        if number:
            time.sleep(pause_seconds)
        tick.lease.keep()
        phase.work(tick, items)


@transaction.atomic
def _store(tick: Tick, phase: str, batches: Sequence[Sequence[Any]], following: str) -> None:
    """The cursor moves on at once: no phase begins while a batch is left."""
    tick.lease.renew(phase=following)
    rows = (Batch(tick=tick.number, phase=phase, items=items) for items in batches)
    Batch.objects.bulk_create(rows, batch_size=_BATCHES_AN_INSERT)


def _next_tick(world: World, lease: Lease) -> Tick:
    content = content_of_release(world.pinned_release) if world.pinned_release else live_content()
    return Tick(world.tick + 1, content, world.seed, world.secret, lease)


def _work_off(batch_id: int) -> None:
    with leased(Batch.objects.filter(pk=batch_id)) as lease:
        tick = _next_tick(the_world(), lease)
        for batch in lease.ours.filter(tick=tick.number):
            phase = PHASES[batch.phase]
            assert isinstance(phase, BatchedPhase)
            phase.work(tick, batch.items)
        lease.ours.delete()


def _work_off_batches(lease: Lease) -> None:
    for batch_id in _batches_left():
        lease.keep()
        _work_off(batch_id)


@prepared
def _batches_left() -> QuerySet[Batch, int]:
    return Batch.objects.order_by("pk").values_list("pk", flat=True)
