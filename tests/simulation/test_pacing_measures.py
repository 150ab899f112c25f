"""The measures behind the `balance` command."""

import json
from io import StringIO

import pytest
from django.core.management import call_command
from django.db.models import Sum

from apps.content.queries import live_content
from apps.game.operations.setup import set_up
from apps.simulation import scratch
from apps.simulation.pacing import first_hour, layouts, run, targets
from apps.simulation.pacing.books import Books, left_to_buy
from apps.simulation.pacing.returns import Returns
from apps.trade.operations.selling import sell_to_lab
from apps.trade.rules import labs
from apps.trade.rules.trucks import Road
from apps.world.rules.geometry import Spot
from apps.zoo.models import Animal, LedgerLine
from apps.zoo.rules import construction, land
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import Source
from apps.zoo.rules.visitors import Crowd
from tests.support.content import fixed_tables
from tests.support.game import place_starters
from tests.support.sandbox import Sandbox

ROAD = Road(1, Spot(0, 0), Spot(300, 0))
HOUR = {"placed": 0, "takings": 2, "purchase": 12, "birth": 40, "sale": 90, "wait": 5}


def results(economy=(), **changes):
    """Every figure just on its target."""
    return {
        "ticks": 14 * 1440,
        "first_hour": HOUR,
        "newcomer": HOUR,
        "level_ticks": {"3": 3 * 1440 - 1, "7": 9 * 1440},
        "days": [{"income": 10, "purse": 30}],
        "breaches": [],
        "economy": {
            "days": 1,
            "prices": [0.5, 2],
            "buildings": {"truck": {"paid": 100, "earned": 100}},
            "trade_shares": {"player": [0.1], "breeder": [0.2, 1 / 3]},
            "left_to_buy": 100,
            "layouts": {"in_rows": 100, "own": 120, "searched": 150},
            "strategies": {"breeder": {"worth": 100}, "showman": {"worth": 300}},
            **dict(economy),
        },
        **changes,
    }


@pytest.mark.parametrize(
    ("changes", "missed"),
    [
        ({}, None),
        ({"first_hour": HOUR | {"wait": 6}}, "Longest wait, first hour"),
        ({"newcomer": HOUR | {"sale": None}}, "Newcomer: first auction sold"),
        ({"level_ticks": {"3": 3 * 1440, "7": 9 * 1440}}, "Research level 3"),
        ({"level_ticks": {"3": 1, "7": 9 * 1440 - 1}}, "Research level 7"),
        ({"level_ticks": {"3": 1}, "ticks": 30 * 1440}, "Research level 7"),
        ({"economy": {"prices": [0.49, 1]}}, "Prices over their base"),
        ({"economy": {"buildings": {"food": {"paid": 0, "earned": 0}}}}, "Earned over paid: food"),
        ({"economy": {"trade_shares": {"player": [0.33]}}}, "Breeding and trade in income"),
        (
            {"economy": {"layouts": {"in_rows": 100, "own": 120, "searched": 149}}},
            "Best layout's takings over rows",
        ),
        ({"economy": {"left_to_buy": 99}}, "Left to buy, in days of income"),
        (
            {"economy": {"strategies": {"a": {"worth": 100}, "b": {"worth": 301}}}},
            "Best strategy's worth over worst's",
        ),
    ],
)
def test_a_figure_just_past_its_target_misses(changes, missed):
    rows = targets.rows(results(**changes))
    assert [row.measure for row in rows if row.holds is False] == ([missed] if missed else [])


def test_a_run_that_ends_before_the_last_day_for_a_level_gives_no_verdict():
    rows = targets.rows(results(level_ticks={"3": 1}))
    assert [(r.measure, r.result) for r in rows if r.holds is None] == [
        ("Research level 7", "not by day 14")
    ]


def test_the_longest_wait_is_the_longest_run_of_idle_ticks_within_the_hour():
    done = [1, 0, 0, 0, 2, *[1] * 53, *[0] * 20]
    assert first_hour.FirstHour(errands=done, actions=done).figures()["wait"] == 3


@pytest.mark.parametrize("from_cities", [0, 1000])
def test_a_larger_ticket_office_earns_only_if_visitors_were_turned_away(from_cities):
    box = Sandbox(buildings={"ticket_office": {"upkeep": 0}})
    box.couple()
    box.building("ticket_office", 3)
    returns = Returns(box.content)
    returns.note(box.estate, Crowd(from_cities), ROAD, ticks=10)
    assert (returns.earned.pop(Kind.TICKET_OFFICE) > 0) == bool(from_cities)
    assert set(returns.earned.values()) == {0}


def test_a_faster_truck_earns_once_for_each_animal_that_it_brought():
    box = Sandbox(buildings={"truck": {"upkeep": 0}})
    box.couple()
    box.building("truck", 7)
    returns = Returns(box.content)
    returns.note(box.estate, Crowd(), ROAD, ticks=10)
    earned = returns.earned[Kind.TRUCK]
    returns.note(box.estate, Crowd(), ROAD, ticks=10)
    assert returns.earned[Kind.TRUCK] == earned > 0


def test_what_is_left_to_buy_falls_by_the_price_of_each_purchase():
    box = Sandbox()
    total = box.ask(left_to_buy) - box.zoo.coins
    box.act(land.plan_cell_purchase)
    box.act(construction.plan_upgrade, box.building("food").id)
    assert box.ask(left_to_buy) - box.zoo.coins == total


def test_only_animals_born_in_the_zoo_count_as_income_and_only_once(zoo):
    place_starters(zoo)
    born, given = Animal.objects.filter(zoo=zoo)
    Animal.objects.filter(pk=born.pk).update(source=Source.BORN)
    books = Books(live_content())
    for tick, animal in enumerate((born, given), start=1):
        sell_to_lab(zoo.pk, animal.pk)
        books.catch_up(tick)
    assert books.income(zoo.pk) == labs.floor_price(books.content, born.species)
    assert books.trade_share(zoo.pk) == 1


def test_a_playthrough_of_one_short_day_gives_every_row(db, monkeypatch):
    for module, name, ticks in [
        (run, "DAY_TICKS", 24),
        (run, "SESSION_EVERY", 8),
        (run, "SESSION_TICKS", 2),
        (first_hour, "PATIENCE_TICKS", 4),
        (layouts, "SEARCH_STEPS", 20),
    ]:
        monkeypatch.setattr(module, name, ticks)
    set_up(1, fixed_tables(bot_tuning={"default": {"neighbours": 3}}))
    played = json.loads(json.dumps(run.Playthrough(lambda: None).play(days=1, most_days=1)))

    assert (played["ticks"], played["breaches"]) == (24 + 4, [])
    assert played["first_hour"]["takings"] == played["newcomer"]["takings"] == 1
    assert len(played["economy"]["strategies"]) == 3
    takings = played["economy"]["layouts"]
    assert takings["searched"] >= takings["in_rows"] > 0
    rewards = LedgerLine.objects.filter(zoo__serial=1, code="OBJECTIVE", tick__lt=24)
    assert played["days"][0]["income"] > rewards.aggregate(sum=Sum("amount"))["sum"] > 0

    monkeypatch.setattr(scratch, "run_in_scratch", lambda *arguments: played)
    call_command("balance", stdout=(out := StringIO()))
    lines = [" ".join(line.split()) for line in out.getvalue().splitlines()]
    assert len(lines) == 1 + len(targets.rows(played))
    assert "First takings at most 2 ticks 1 holds" in lines
    assert "First birth at most 40 ticks never MISSES" in lines
