"""`status`, the dashboard and `/metrics` agree on when the world is late, and why."""

import json
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone
from django.utils.html import escape

from apps.content.queries import live_content
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.tick import run_batch, run_scheduled_tick
from apps.operators.queries import pace
from apps.trade.models import Lot
from apps.world.models import World
from apps.world.rules.geometry import Spot
from tests.support.ads import ask_for
from tests.support.game import new_zoo, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import put_up, skip_to
from tests.support.metrics import TOKEN, scrape
from tests.support.operators import DASHBOARD, run


@pytest.fixture
def clock(world):
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def delays(clock, operator, settings):
    """By cause, the words of each: once the three have been found to say the same."""
    settings.METRICS_TOKEN = TOKEN

    def read():
        found = status()["falling_behind"]
        words = {each["cause"]: f"{each['problem']} {each['remedy']}" for each in found}
        raised = {k[1] for k, on in scrape(Client()).items() if k[0] == "falling_behind" and on}
        assert raised == set(words)
        printed, page = "\n".join(run("status")), operator.get(DASHBOARD).text
        assert ("FALLING BEHIND" in printed) == ("errornote" in page) == bool(found)
        for sentence in (each[part] for each in found for part in ("problem", "remedy")):
            assert sentence in printed
            assert escape(sentence) in page
        return words

    return read


def status():
    return json.loads(run("status", "--json")[0])


def test_a_tick_that_has_not_begun_is_late_after_a_whole_interval(delays, clock, operator):
    run_scheduled_tick()
    clock.shift(timedelta(seconds=119))
    assert delays() == {}
    clock.shift(timedelta(seconds=1))
    assert "Ticks behind: 1. The next one has not begun. Check that beat" in delays()["late_tick"]
    assert "Falling behind" in operator.get(DASHBOARD).text
    run_scheduled_tick()
    assert delays() == {}


def test_a_tick_that_is_stuck_names_its_phase_and_its_batches(delays, clock, settings):
    settings.TICK_BATCH_SIZE, queue = 1, []
    for player in "abc":
        new_zoo(player)
    run_scheduled_tick(queue.append)
    run_batch(queue[0], queue.append)
    clock.shift(timedelta(minutes=3))
    assert "Ticks behind: 2. Batches left in phase “zoos”: 2." in delays()["late_tick"]
    run_ticks(1)
    World.objects.update(phase="prices")
    clock.shift(timedelta(minutes=2))
    assert "has reached phase “prices”" in delays()["late_tick"]


@pytest.mark.parametrize(
    ("phase", "workers", "remedy"),
    [
        ("bots", True, "Workers share that phase"),
        ("bots", False, "One process runs the whole tick"),
        ("prices", True, "Workers cannot share that phase"),
    ],
)
def test_a_tick_longer_than_its_interval_names_its_longest_phase(
    delays, monkeypatch, phase, workers, remedy
):
    monkeypatch.setattr("apps.operators.delays.has_workers", lambda: workers)
    World.objects.update(tick_ms=60_000, phase_ms={"zoos": 20_000, phase: 40_000})
    assert delays() == {}
    World.objects.update(tick_ms=61_000)
    told = f"61,000 ms out of 60,000, of which 40,000 in phase “{phase}”. {remedy}"
    assert told in delays()["long_tick"]


def test_work_that_ticks_have_left_is_late_until_one_clears_it(delays, zoo):
    put_up(zoo, ticks=20)
    ask_for(zoo)
    truck = buy_from_lab(zoo)
    found_bot_zoo(live_content(), near=Spot(9000, 0))
    skip_to(22)
    assert (status()["overdue"]["lots"], "lots" in delays()) == (1, False)
    skip_to(103)
    late = delays()
    assert set(late) == {"lots", "ads", "trucks", "bot_turns"}
    assert "Lots past their end: 1, the oldest by 83 ticks." in late["lots"]
    assert "Ads past their end: 1, the oldest by 3 ticks." in late["ads"]
    assert f"1, the oldest for {103 - truck.arrives_at} ticks." in late["trucks"]
    assert "1, the first for 102 ticks." in late["bot_turns"]
    assert scrape(Client())["overdue_ticks", "lots"] == 83
    run_ticks(1)
    assert (delays(), set(status()["overdue"].values())) == ({}, {0})


def test_what_waits_for_an_operator_is_not_late(delays, clock, zoo):
    put_up(zoo, ticks=20)
    skip_to(30)
    Lot.objects.update(set_aside=True)
    assert delays() == {}
    Lot.objects.update(set_aside=False)
    World.objects.update(frozen_at=30)
    assert delays() == {}
    World.objects.update(frozen_at=None)
    assert set(delays()) == {"lots"}
    run("pause")
    clock.shift(timedelta(hours=1))
    assert (delays(), status()["ticks_behind"]) == ({}, 0)


def test_a_backlog_is_counted_only_so_far(world, zoo, monkeypatch):
    monkeypatch.setattr(pace, "MOST_COUNTED", 2)
    for _ in range(3):
        ask_for(zoo, 60)
    skip_to(200)
    assert status()["overdue"]["ads"] == 2
