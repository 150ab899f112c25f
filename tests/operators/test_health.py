import json
from datetime import timedelta

import time_machine
from django.utils import timezone

from apps.game.operations.tick import run_scheduled_tick
from tests.support.operators import DASHBOARD, run


def health(client):
    answer = client.get("/healthz")
    assert json.loads(run("status", "--json")[0])["health"] == answer.json()["health"]
    return answer.status_code, answer.json()["health"]


def test_it_is_stale_three_ticks_and_a_minute_after_the_last_and_well_at_the_next(operator, client):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        run_scheduled_tick()
        clock.shift(timedelta(seconds=240))
        assert health(client) == (200, "running")
        clock.shift(timedelta(seconds=1))
        assert health(client) == (503, "stale")
        assert "Ticks have stopped" in operator.get(DASHBOARD).text
        run_scheduled_tick()
        assert health(client) == (200, "running")


def test_a_pause_is_healthy_and_a_resumed_world_has_time_for_its_first_tick(world, client):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        run("pause")
        clock.shift(timedelta(days=1))
        assert (run_scheduled_tick(), health(client)) == (None, (200, "paused"))
        run("resume")
        assert health(client) == (200, "running")
        clock.shift(timedelta(seconds=241))
        assert health(client) == (503, "stale")
