"""A tick shared among workers. Here the queue is a list, so that the test chooses the order."""

from contextlib import contextmanager
from datetime import timedelta
from random import Random

import pytest
import time_machine
from django.utils import timezone

from apps.bots.rules.bot_batches import Trader, batches_of_traders
from apps.content.queries import live_content
from apps.game.operations import tick as ticking
from apps.game.operations.auctions import expire_auctions
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.phases import PHASES
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_batch, run_scheduled_tick, run_tick
from apps.game.queries.audit import audit
from apps.trade.models import Bid, Lot
from apps.world.models import Batch, World
from apps.world.operations.lease import LeaseUnavailable, leased
from apps.world.queries import the_world
from apps.world.rules.geometry import Spot
from apps.zoo.models import Animal, LedgerLine, Zoo
from tests.support.content import fixed_tables
from tests.support.game import new_zoo, run_ticks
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


def what_happened():
    """By serial numbers: ids depend on which worker came first."""
    return [
        sorted(Zoo.objects.values_list("serial", "clock", "coins", "attractiveness")),
        sorted(Animal.objects.values_list("zoo__serial", "serial", "species", "state")),
        sorted(Lot.objects.values_list("seller__serial", "animal__serial", "opened_at", "price")),
        sorted(LedgerLine.objects.values_list("zoo__serial", "tick", "code", "amount")),
    ]


def test_bots_that_trade_end_the_same_whatever_order_workers_take_batches_in(db, settings):
    keen = {"opening_lots": 1, "turn_ticks": 2}
    set_up(seed=1, starter=fixed_tables(bot_tuning={"default": keen}))
    for east in (0, 0, 0, 9000, 9000, 9000):
        found_bot_zoo(live_content(), near=Spot(east, 0))
    with undone():
        run_ticks(6)
        in_one_process = what_happened()
        assert Bid.objects.exists()

    settings.TICK_BATCH_SIZE, phases = 2, set()
    for _ in range(6):
        World.objects.update(tick_started_at=None)
        sent = []
        run_scheduled_tick(sent.append)
        while sent:
            phases.update(Batch.objects.values_list("phase", flat=True))
            run_batch(sent.pop(), sent.append)
        expire_auctions()
    assert phases >= {"zoos", "cities", "deliveries", "bots"}
    assert what_happened() == in_one_process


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
