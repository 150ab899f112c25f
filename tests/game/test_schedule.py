"""The lease and beat. A tick lasts 60 seconds here, on a clock that the tests move."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from apps.game.operations import phases
from apps.game.operations.tick import run_scheduled_tick, run_tick
from apps.world.models import World
from apps.world.operations.lease import LeaseUnavailable, leased
from apps.world.queries import the_world
from apps.zoo.models import Zoo

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def beats(seconds, start=NOON):
    """What each beat ran, at these times after the start."""
    ran = []
    for second in seconds:
        with time_machine.travel(start + timedelta(seconds=second), tick=False):
            ran.append(run_scheduled_tick())
    return ran


def test_nobody_else_ticks_while_the_lease_is_held(world):
    with leased():
        assert run_scheduled_tick() is None
        with pytest.raises(LeaseUnavailable):
            run_tick()
    assert run_tick() == 1


def test_the_lease_of_a_killed_process_lapses(world):
    with time_machine.travel(NOON, tick=False), leased() as stale:
        assert beats([29, 31]) == [None, 1]
        with pytest.raises(LeaseUnavailable):
            stale.renew(tick=99)
    assert the_world().tick == 1


def test_a_tick_that_stalls_and_is_taken_over_counts_once(zoo, monkeypatch):
    def stall(_):
        monkeypatch.undo()
        assert beats([60]) == [1]

    monkeypatch.setitem(phases.PHASES, "deliveries", stall)
    assert beats([0]) == [None]
    assert (the_world().tick, the_world().phase, Zoo.objects.get().clock) == (1, "", 1)


def test_two_beats_do_not_double_the_ticks(world):
    assert beats([0, 0, 30, 59, 90, 121, 150]) == [1, None, None, 2, None, 3, None]


def test_downtime_is_not_caught_up(zoo):
    week = 7 * 86_400
    assert beats([0, week, week + 1, week + 2]) == [1, 2, None, None]
    assert Zoo.objects.get().clock == 2


def test_a_tick_cut_short_is_taken_up_by_the_very_next_beat(world):
    World.objects.update(phase="deliveries", pinned_release=1, tick_started_at=NOON)
    assert beats([1]) == [1]


@pytest.mark.parametrize("change", ["2030-03-31T01:00Z", "2030-10-27T01:00Z"])
def test_ticks_keep_their_length_when_summer_time_starts_or_ends(world, settings, change):
    settings.TIME_ZONE = "Europe/Paris"
    assert beats([-10, 10, 50], datetime.fromisoformat(change)) == [1, None, 2]


def test_a_clock_put_back_does_not_stop_the_world(world):
    assert beats([0, -3600, -3590, -3540]) == [1, 2, None, 3]


def test_a_pause_lets_the_tick_under_way_end_and_begins_no_other(zoo):
    World.objects.update(paused=True, phase="zoos", pinned_release=1, tick_started_at=NOON)
    assert beats([1, 60, 120]) == [1, None, None]
    World.objects.update(paused=False)
    assert (beats([180]), Zoo.objects.get().clock) == ([2], 2)
