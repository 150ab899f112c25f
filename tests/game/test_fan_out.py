"""A tick shared among workers. Here the queue is a list, so that the test chooses the order."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
import time_machine
from django.utils import timezone

from apps.bots.rules.bot_batches import Trader, batches_of_traders
from apps.game.models import Incident
from apps.game.operations import tick as ticking
from apps.game.operations.auctions import expire_batch, expire_some_auctions
from apps.game.operations.phases import PHASES
from apps.game.operations.tick import run_batch, run_scheduled_tick, run_tick
from apps.game.queries.audit import audit
from apps.world.models import Batch, World
from apps.world.operations.lease import LeaseUnavailable, leased
from apps.world.queries import the_world
from apps.world.rules.geometry import Spot
from apps.zoo.models import Zoo
from tests.support.game import new_zoo, run_ticks
from tests.support.operators import run
from tests.support.shared_tick import (
    BATCH_SIZE,
    KEPT_LINES,
    SHARED_PHASES,
    assert_each_phase_did_its_work_once,
    outcome,
    world_before_a_busy_tick,
)
from tests.support.state import undone


@pytest.fixture
def queue(world, settings, monkeypatch):
    """The three batches of a tick that has just begun, and that shares only its zoos."""
    settings.TICK_BATCH_SIZE = 1
    monkeypatch.setitem(PHASES, "cities", lambda tick: None)
    for player in "abc":
        new_zoo(player)
    sent = []
    assert run_scheduled_tick(sent.append) is None
    assert len(sent) == 3
    return sent


def progress():
    return the_world().tick, list(Zoo.objects.order_by("pk").values_list("clock", flat=True))


def test_the_clock_moves_on_only_when_the_last_batch_is_done(queue):
    first, second, third = queue
    run_batch(third, queue.append)
    run_batch(first, queue.append)
    assert progress() == (0, [1, 0, 1])
    run_batch(second, queue.append)
    assert (progress(), the_world().phase, audit()) == ((1, [1, 1, 1]), "", [])


def test_a_batch_delivered_again_at_any_time_does_nothing(queue):
    late = Random(1).sample(queue * 3, 9)
    for batch_id in late:
        run_batch(batch_id, queue.append)
    assert progress() == (1, [1, 1, 1])


def test_the_next_beat_sends_again_what_is_lost_but_not_what_is_being_worked_on(queue):
    done, taken, lost = queue
    run_batch(done, queue.append)
    with leased(Batch.objects.filter(pk=taken)):
        again = []
        run_scheduled_tick(again.append)
        assert again == [lost]
        with time_machine.travel(timezone.now() + timedelta(seconds=31)):
            run_scheduled_tick(again.append)
            assert again == [lost, taken, lost]
            for batch_id in again:
                run_batch(batch_id, queue.append)
    assert progress() == (1, [1, 1, 1])


def test_a_beat_that_holds_the_lease_as_the_last_batch_ends_goes_on_itself(queue, monkeypatch):
    release = ticking.leased

    def finish_meanwhile(row=None):
        monkeypatch.setattr(ticking, "leased", release)
        with release(row) as lease:
            yield lease
            for batch_id in queue:
                run_batch(batch_id, queue.append)
            assert progress() == (0, [1, 1, 1])

    monkeypatch.setattr(ticking, "leased", contextmanager(finish_meanwhile))
    assert run_scheduled_tick(queue.append) == 1


def test_the_tick_command_finishes_batches_that_no_worker_took(queue):
    with leased(Batch.objects.filter(pk=queue[1])), pytest.raises(LeaseUnavailable):
        run_tick()
    assert (run_tick(), progress()) == (1, (1, [1, 1, 1]))


def test_a_batch_of_another_tick_changes_no_zoo(queue):
    World.objects.update(tick=7, phase="")
    for batch_id in queue:
        run_batch(batch_id, queue.append)
    assert (progress(), Batch.objects.count()) == ((7, [0, 0, 0]), 0)


def trader(zoo_id, x, bidders=(), view_km=500):
    return Trader(zoo_id, Spot(x, 0), view_km, bidders)


def tick_in_batches(pick):
    """Its auctions too. Returns the phases that were shared."""
    World.objects.update(tick_started_at=None)
    sent, lots, shared = [], [], set()
    run_scheduled_tick(sent.append)
    while sent:
        shared.update(Batch.objects.values_list("phase", flat=True))
        run_batch(sent.pop(pick(len(sent))), sent.append)
    expire_some_auctions(lots.append)
    for lot_ids in reversed(lots * 2):
        expire_batch(lot_ids)
    return shared


def twice(work):
    """As after a worker that died between a batch's work and the deletion of its row."""
    return lambda tick, items: [work(tick, items) for _ in range(2)]


def test_the_game_is_the_same_in_one_process_and_in_batches_shuffled_or_repeated(
    db, settings, monkeypatch
):
    settings.KEPT_LINES = KEPT_LINES
    world_before_a_busy_tick()
    with undone():
        run_ticks(5)
        in_one_process = outcome()

    settings.TICK_BATCH_SIZE = BATCH_SIZE
    with undone():
        for _ in range(5):
            tick_in_batches(Random(1).randrange)
        assert outcome() == in_one_process

    for name in SHARED_PHASES:
        monkeypatch.setitem(PHASES, name, replace(PHASES[name], work=twice(PHASES[name].work)))
    assert tick_in_batches(lambda count: -1) == set(SHARED_PHASES)
    assert_each_phase_did_its_work_once()
    for _ in range(4):
        tick_in_batches(lambda count: -1)
    assert (outcome(), audit()) == (in_one_process, [])


@pytest.mark.parametrize("phase", ["ads", "newborns", "auctions"])
def test_a_batch_that_was_sent_before_the_market_froze_leaves_it_alone(db, settings, phase):
    def market():
        rows = outcome()
        return rows["Sale"], rows["Ad"], [(*lot[:3], *lot[4:]) for lot in rows["Lot"]]

    world_before_a_busy_tick()
    settings.TICK_BATCH_SIZE, sent, lots = BATCH_SIZE, [], []
    World.objects.update(tick_started_at=None)
    run_scheduled_tick(sent.append)
    while sent and not Batch.objects.filter(phase=phase).exists():
        run_batch(sent.pop(), sent.append)
    if phase == "auctions":
        expire_some_auctions(lots.append)
    assert sent or lots
    run("freeze_market")
    before = market()
    while sent:
        run_batch(sent.pop(), sent.append)
    for lot_ids in lots:
        expire_batch(lot_ids)
    assert (market(), Incident.objects.count()) == (before, 0)


def test_bots_whose_views_overlap_even_through_a_third_play_in_one_group_in_order():
    traders = [trader(1, 0), trader(2, 2000), trader(3, 3001), trader(4, 1000)]
    assert batches_of_traders(traders, size=1) == [[1, 2, 4], [3]]
    traders[2] = trader(3, 3001, view_km=501)
    assert batches_of_traders(traders, size=1) == [[1, 2, 3, 4]]


def test_bots_far_apart_that_may_sell_to_one_buyer_play_in_one_group():
    assert batches_of_traders(
        [trader(1, 0, [9]), trader(2, 5000, [8]), trader(3, 2500, [7, 9])], size=1
    ) == [
        [1, 3],
        [2],
    ]


def test_no_batch_splits_a_group():
    traders = [trader(n, x) for n, x in enumerate([0, 5000, 5001, 9000, 20_000, 30_000])]
    assert batches_of_traders(traders, size=2) == [[0, 1, 2], [3, 4], [5]]
