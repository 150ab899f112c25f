"""The engine's side, in this process: head starts, rangers and the survey."""

from collections import Counter
from datetime import timedelta

import time_machine
from django.db import transaction
from django.db.models import Sum

from apps.content.queries import live_content, live_tables
from apps.equipment.models import Item, Ranger
from apps.equipment.rules.content import RangerTuning
from apps.game.operations.tick import run_tick
from apps.simulation.comparison import Side
from apps.simulation.options import Options
from apps.simulation.rangers import Rangers
from apps.simulation.report.figures import Figures
from apps.simulation.run import simulate
from apps.simulation.survey import Survey
from apps.zoo.models import LedgerLine, Zoo
from apps.zoo.operations import habitats
from apps.zoo.rules.content import building_level
from apps.zoo.rules.tuning import StartTuning
from tests.support.game import place_starters


def test_the_top_level_comes_with_its_purse_and_ranger(world):
    content = live_content()
    purse = content.one(StartTuning).coins + building_level(content, "research", 7).price

    def one_tick_once_checked():
        zoo = Zoo.objects.get()
        assert (zoo.research_level, zoo.unlocked_level, zoo.coins) == (7, 7, purse)
        assert LedgerLine.objects.aggregate(sum=Sum("amount"))["sum"] == purse
        assert Ranger.objects.get().level == content.one(RangerTuning).top_level
        yield 0

    results, _ = simulate(Options(ticks=1, zoos=1, level=7, detailed=True), one_tick_once_checked())

    assert results["audit_ok"]
    assert results["expeditions"] == 0
    assert "GRANT" not in results["money"]
    assert "research_7" in results["used"]["building_levels"]
    assert "research_7" not in results["used"]["building_prices"]


def test_the_report_charts_welfare_and_counts_decorations(zoo):
    place_starters(zoo)
    habitats.decorate(zoo.pk, "burrow", 3, 3)
    content = live_content()
    survey = Survey(content, ticks=1)
    survey.note(run_tick())
    run = {"zoos": 1, "level": 1, "expeditions": 0, "deaths": Counter()}
    run |= survey.results(Rangers(content, []))

    def charts_of(run):
        return {c.title: c.rows for c in Figures([Side(live_tables(), [run])], []).charts()}

    # Ground, room and group in full, one of two kinds of enrichment, and no companion.
    assert charts_of(run)["Welfare"] == [("1", [f"{20 + 30 + 15 + 20 / 2 + 15 * 0.7}"])]
    assert charts_of(run)["Decorations"] == [("Burrow", ["1"])]
    assert (run["used"]["decorations"], run["used"]["species_needs"]) == (["burrow"], ["rabbit"])

    del run["decorations"], run["samples"][0]["welfare"]
    assert charts_of(run)["Welfare"] == charts_of(run)["Decorations"] == []


def test_rangers_play_the_same_however_slow_the_machine(starter_world):
    options = Options(ticks=24, zoos=1, level=3, expeditions=True, detailed=True)

    def slowly(clock):
        for tick in range(options.ticks):
            clock.shift(timedelta(hours=1))
            yield tick

    with transaction.atomic():
        fast, _ = simulate(options, range(options.ticks))
        transaction.set_rollback(True)
    with time_machine.travel(0, tick=False) as clock:
        slow, _ = simulate(options, slowly(clock))

    assert slow == fast
    assert fast["audit_ok"]
    assert {"BOUNTY", "SHOP_PURCHASE", "SHOP_SALE"} <= fast["money"].keys()
    assert set(Item.objects.values_list("place", flat=True)) == {"worn"}
    assert set(fast["used"]["enemies"]) == set(Ranger.objects.get().met["enemies"])
