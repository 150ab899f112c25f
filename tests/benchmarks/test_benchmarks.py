"""That the benchmarks run, and on the world that they claim. Nothing here looks at a time."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from apps.benchmarks import district, summaries
from apps.benchmarks.pages import measure_pages
from apps.benchmarks.world import act_on_zoos, build_world
from apps.bots.models import Bot
from apps.game.queries.audit import audit
from apps.notifications.models import Notification
from apps.trade.models import Ad, Delivery, Lot
from apps.zoo.models import Animal, Decoration, Zoo
from tests.support.state import undone


def test_the_tick_is_measured_in_a_database_of_its_own(transactional_db, zoo):
    call_command(
        "benchmark", "tick", "--zoos=10", "--ticks=1", "--json", stdout=(out := StringIO())
    )
    results = json.loads(out.getvalue())
    assert {"floor_ms", "zoo_phases_ms", "tick_ms", "peak_mb"} <= results.keys()
    assert (results["zoos"], results["set_aside"]) == (10, 0)
    # Ten zoos make one batch, which no second worker could help with.
    assert results["serial_ms"] == results["tick_ms"]
    assert results["bot_turns_taken"] == results["bot_turns_due"]
    assert Zoo.objects.get().clock == 0
    assert "whole tick" in "".join(summaries.of_ticks(results))


@pytest.mark.postgresql
@pytest.mark.redis_server
def test_one_real_worker_and_two_are_measured_in_turn(transactional_db, monkeypatch):
    monkeypatch.setenv("BUILAZOO_BATCH_SIZE", "5")
    call_command(
        "benchmark", "workers", "--zoos=10", "--ticks=1", "--json", stdout=(out := StringIO())
    )
    results = json.loads(out.getvalue())
    assert (results["zoos"], results["set_aside"]) == (10, 0)
    assert "times as fast" in "".join(summaries.of_workers(results))


def test_a_world_of_copied_districts_is_sound_and_can_be_played(
    transactional_db, starter_world, monkeypatch
):
    monkeypatch.setattr(district, "plots_a_side", lambda _: 4)
    build_world(40)
    assert (Zoo.objects.count(), Bot.objects.count()) == (40, 3)
    assert Animal.objects.filter(state="placed").count() == 40 * 20
    assert Decoration.objects.values("zoo").distinct().count() == 40
    placed = Animal.objects.filter(state="placed")
    assert {len(animal.pedigree) for animal in placed} == {2 + 4 + 8}
    assert len({(animal.coat, animal.stars) for animal in placed}) > 8
    assert Lot.objects.exists()
    assert Delivery.objects.exists()
    assert Ad.objects.count() == 3 * 3
    assert Notification.objects.values("user").distinct().count() == 40 - 3
    acted_on = []
    for tick in range(20):
        with undone():
            act_on_zoos(20, tick)
            acted_on += Zoo.objects.filter(due_at=0).values_list("pk", flat=True)
    assert sorted(acted_on) == sorted(Zoo.objects.values_list("pk", flat=True))

    monkeypatch.setattr("apps.benchmarks.pages._PLAYERS", 2)
    results = measure_pages(range(2))
    assert list(results["pages"]) == ["trivial", "zoo", "map", "market", "poll"]
    assert max(page["queries"] for page in results["pages"].values()) <= 15
    largest = Zoo.objects.get(map_level=8)
    assert (largest.cells.count(), largest.animals.count() > 140) == (196, True)
    timed = results["largest"].keys()
    assert {"/adviser/", "/world/?zoom=<zoom>", "/api/v1/zoo/", "/lots/<int:lot_id>/"} <= timed
    assert "/zoo/holiday/" not in timed
    assert "The largest zoo" in "".join(summaries.of_pages(results))
    assert audit() == []
