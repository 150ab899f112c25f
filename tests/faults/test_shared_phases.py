"""One tick on real workers, with a fault in every phase that they share, and in its auctions.

The test stands in for beat, and for the passing of a dead worker's lease. So a slow machine can
neither begin another tick nor take a batch from a worker that is alive.
"""

import time
from functools import partial

import pytest
from django.utils import timezone
from kombu import Connection

from apps.benchmarks.processes import kill
from apps.game import tasks
from apps.game.models import PeriodicTask
from apps.trade.queries.lots import lots_due
from apps.world.models import Batch, World
from apps.world.queries import current_tick
from tests.faults.gates import STAGES, WORK_COMMITTED, WORK_HALF_WRITTEN, Gates
from tests.support.game import run_ticks
from tests.support.races import wait_until
from tests.support.shared_tick import (
    BATCH_SIZE,
    BUSY_TICK,
    KEPT_LINES,
    assert_each_phase_did_its_work_once,
    outcome,
    world_before_a_busy_tick,
)
from tests.support.stack import assert_nothing_was_lost
from tests.support.state import undone

pytestmark = [pytest.mark.postgresql, pytest.mark.redis_server, pytest.mark.slow]

BEAT_SECONDS = 0.3


@pytest.fixture(autouse=True)
def redis_server(stack, settings):
    settings.KEPT_LINES = KEPT_LINES
    world_before_a_busy_tick()
    World.objects.update(tick_started_at=None)
    stack.variables |= {
        "BUILAZOO_BATCH_SIZE": str(BATCH_SIZE),
        "BUILAZOO_KEPT_LINES": str(KEPT_LINES),
        "BUILAZOO_TICK_SECONDS": "3600",
        "BUILAZOO_LEASE_SECONDS": "3600",
    }
    return stack.redis_server()


def in_one_process(ticks=1):
    with undone():
        run_ticks(ticks)
        return outcome()


def send(stack, task):
    with Connection(stack.variables["REDIS_URL"]) as broker:
        task.apply_async(connection=broker)


def beat_until(stack, condition):
    def beat():
        # Real beats expire, so they never pile up either.
        if not stack.broker().exists("celery", "twice"):
            # Auctions wait for the tick's end, as they do when a tick keeps to its interval.
            send(stack, tasks.tick if current_tick() < BUSY_TICK else tasks.expire_auctions)
        time.sleep(BEAT_SECONDS)

    wait_until(lambda: condition() or beat())


def is_over(tick=BUSY_TICK):
    return current_tick() == tick and not lots_due(tick)


def each_stage(stack, gates, workers=2):
    """Yields each time that all the workers are stopped in the next one."""
    for stage in STAGES:
        beat_until(stack, lambda: len(gates.stopped()) == workers)
        assert set(Batch.objects.values_list("phase", flat=True)) == {stage} - {"auctions"}
        yield stage
    beat_until(stack, is_over)


def lose_workers(gates, stage, how):
    leased = Batch, PeriodicTask
    held = [row.lease_holder for model in leased for row in model.objects.all()]
    how()
    gates.open(stage)
    for model in leased:
        model.objects.filter(lease_holder__in=held).update(lease_ends_at=timezone.now())


def assert_the_tick_was_whole():
    assert_each_phase_did_its_work_once()
    assert_nothing_was_lost()


def test_four_workers_need_one_beat_a_tick_and_play_the_game_of_one_process(stack):
    expected = in_one_process(ticks=4)
    stack.worker("--concurrency=4")
    for tick in range(BUSY_TICK, BUSY_TICK + 4):
        World.objects.update(tick_started_at=None)
        send(stack, tasks.tick)
        wait_until(World.objects.filter(tick=tick, lease_holder=None).exists)
        beat_until(stack, partial(is_over, tick))
    assert outcome() == expected


def test_workers_killed_once_their_work_is_committed(stack):
    expected, gates = in_one_process(), stack.enter_context(Gates(WORK_COMMITTED))
    worker = stack.worker()
    for stage in each_stage(stack, gates):
        lose_workers(gates, stage, partial(kill_children, stack, worker))
    assert_the_tick_was_whole()
    assert outcome() == expected


@pytest.mark.parametrize("fault", ["killed", "cut off"])
def test_workers_lost_with_their_work_half_written(stack, fault):
    """A bot loses that turn, so the game may differ from that of one process."""
    gates, worker = stack.enter_context(Gates(WORK_HALF_WRITTEN)), stack.worker()
    how = partial(kill_children, stack, worker) if fault == "killed" else gates.cut_connections
    for stage in each_stage(stack, gates):
        lose_workers(gates, stage, how)
    assert_the_tick_was_whole()


def kill_children(stack, worker):
    children = stack.children_of(worker)
    for child in children:
        child.kill()
    wait_until(lambda: not any(child.is_running() for child in children))


def test_redis_lost_while_batches_wait(stack, redis_server):
    expected, gates = in_one_process(), stack.enter_context(Gates(WORK_COMMITTED))
    stack.worker("--concurrency=1")
    for stage in each_stage(stack, gates, workers=1):
        kill(redis_server)
        gates.open(stage)
        redis_server = stack.redis_server()
    assert_the_tick_was_whole()
    assert outcome() == expected


def test_every_batch_delivered_twice(stack):
    expected, doubled = in_one_process(), stack.deliver_twice(to_queue="twice")
    stack.worker("--queues=twice", "--concurrency=4")
    send(stack, tasks.tick)
    wait_until(lambda: current_tick() == BUSY_TICK)
    beat_until(stack, is_over)
    assert doubled == {"tick", "tick_batch", "expire_auctions", "expire_lots"}
    assert_the_tick_was_whole()
    assert outcome() == expected
