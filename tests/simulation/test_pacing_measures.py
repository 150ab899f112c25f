"""The measures behind the `balance` command."""

import json
from functools import partial
from io import StringIO

import pytest
from django.core.management import call_command
from django.db.models import Sum

from apps.adviser.rules.forecast import Surroundings
from apps.cities.rules.content import Campaign
from apps.content.operations import read_packs
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.game.operations.setup import set_up
from apps.simulation import scratch
from apps.simulation.pacing import breeder, first_hour, layouts, openings, run, targets
from apps.simulation.pacing.books import Books, left_to_buy, price_steps
from apps.simulation.pacing.diary import Diary
from apps.simulation.pacing.gate import Gate
from apps.simulation.pacing.player import Player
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
from tests.support.bots import idle_bot, outlook_of
from tests.support.content import fixed_tables
from tests.support.game import new_zoo, place_starters
from tests.support.labs import shelf_in
from tests.support.market import put_up
from tests.support.missions import give_contract, home_bred
from tests.support.sandbox import Sandbox

ROAD = Road(1, Spot(0, 0), Spot(300, 0))
HOUR = {"placed": 0, "takings": 2, "purchase": 12, "birth": 40, "sale": 90, "wait": 5}


DAY = {
    "income": 100,
    "from_young": 25,
    "takings": 100,
    "costs": 15,
    "full_ticks": 288,
    "attractiveness": 100,
    "best_bot": 70,
    "mates": {"a": True, "b": True, "c": True, "d": True, "e": False},
    "visits": [["purchase"]] * 3,
}
LEVELS = {"3": 2 * 1440 - 1, "5": 3 * 1440, "7": 17 * 1440}
FIGHTS = {"auto_wins": 0.7, "careful_wins": 0.9, "losing_pay": 0.99}


def results(economy=(), played=21, coat=3, stars=7, on_day=(), **changes):
    """Every figure just on its target."""
    return {
        "first_hour": HOUR,
        "newcomer": HOUR,
        "level_ticks": LEVELS,
        "campaign_ticks": {"radio": 7 * 1440 - 1},
        "price_steps": {"species": 8, "research": 12},
        "fights": FIGHTS,
        "days": [
            DAY
            | {"rare_coat_bred": day >= coat, "stars_bred": 4 + (day >= stars)}
            | dict(on_day).get(day, {})
            for day in range(1, played + 1)
        ],
        "breaches": [],
        "economy": {
            "prices": [0.5, 2],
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
        ({"price_steps": {"species": 8.1, "research": 1}}, "Steepest step in price: species"),
        ({"price_steps": {"species": 1, "research": 12.1}}, "Steepest step in price: research"),
        ({"level_ticks": LEVELS | {"3": 2 * 1440}}, "Research level 3"),
        ({"level_ticks": LEVELS | {"5": 3 * 1440 - 1}}, "Research level 5"),
        ({"level_ticks": LEVELS | {"7": 17 * 1440 - 1}}, "Research level 7"),
        ({"level_ticks": {"3": 1, "5": 5000}, "played": 35}, "Research level 7"),
        ({"on_day": {1: {"full_ticks": 0, "costs": 0}, 6: {"from_young": 0}}}, None),
        ({"on_day": {2: {"full_ticks": 287}}}, "Ticks with a full gate, from day 2"),
        ({"on_day": {2: {"costs": 14}}}, "Food and upkeep over takings, from day 2"),
        ({"on_day": {2: {"costs": 600}}}, "Food and upkeep over takings, from day 2"),
        ({"on_day": {7: {"from_young": 24}}}, "Animals bred, in income, from day 7"),
        ({"campaign_ticks": {"radio": None}}, "Repays: radio"),
        ({"coat": 4}, "First rare coat bred"),
        ({"stars": 6}, "First five-star baby"),
        ({"stars": 22}, "First five-star baby"),
        ({"on_day": {7: {"mates": {"a": False}}}}, "Species with a mate to be had, day 7"),
        ({"on_day": {2: {"best_bot": 69}}}, "Best bot over the player, day 2"),
        ({"on_day": {14: {"best_bot": 121}}}, "Best bot over the player, day 14"),
        ({"fights": FIGHTS | {"auto_wins": 0.71}}, "Expeditions won by auto-resolve"),
        ({"fights": FIGHTS | {"careful_wins": 0.89}}, "Expeditions won with care"),
        ({"fights": FIGHTS | {"losing_pay": 1}}, "Pay for losing over pay for winning"),
        ({"on_day": {2: {"visits": [[]] * 3}}}, None),
        (
            {"on_day": {2: {"visits": [[]] * 3}, 3: {"visits": [[], ["a"], ["a"]]}}},
            "Visits with something to do, from day 2",
        ),
        ({"economy": {"prices": [0.49, 1]}}, "Prices over their base"),
        (
            {"economy": {"layouts": {"in_rows": 100, "own": 120, "searched": 149}}},
            "Best layout's takings over rows",
        ),
        (
            {"economy": {"strategies": {"a": {"worth": 100}, "b": {"worth": 301}}}},
            "Best strategy's worth over worst's",
        ),
    ],
)
def test_a_figure_just_past_its_target_misses(changes, missed):
    rows = targets.rows(results(**changes))
    assert [row.measure for row in rows if row.holds is False] == ([missed] if missed else [])


def test_a_short_run_gives_no_verdict_on_what_comes_later():
    rows = targets.rows(results(level_ticks={"3": 1, "5": 5000}, played=7))
    assert [(r.measure, r.result) for r in rows if r.holds is None] == [
        ("Research level 7", "not by day 7"),
        ("Species with a mate to be had, day 14", "not measured"),
        ("Best bot over the player, day 14", "not measured"),
    ]


def test_the_steepest_steps_in_price():
    # The fixed content's medians are 50, 400, 2,500, 12,500 and 400,000.
    assert price_steps(Sandbox().content) == {"species": 32, "research": 200_000 / 3000}


def test_the_starter_content_has_no_cliff_and_the_campaigns_of_the_rules(settings):
    content = Catalogue(read_packs(settings.STARTER_CONTENT))
    assert all(step <= targets.MOST_STEPS[name] for name, step in price_steps(content).items())
    assert sorted(each.price for each in content.offered(Campaign)) == [500, 1500, 5000]


def test_only_another_zoos_lot_is_a_mate_to_be_had_where_outside_blood_is_needed(db):
    set_up(1, fixed_tables(breeding_tuning={"default": {"outside_blood_level": 1}}))
    zoo, content = new_zoo("ann"), live_content()
    diary = Diary(zoo.pk, content, Books(content))
    for seller in zoo, idle_bot(zoo):
        put_up(seller)
        diary.seek_mates(0)
        diary.look_for_mates()
        diary.close_day()
    assert [day["mates"] for day in diary.days] == [
        {"duck": False, "rabbit": False},
        {"duck": False, "rabbit": True},
    ]


@pytest.mark.parametrize(("from_cities", "bought"), [(0, False), (100, True)])
def test_the_player_enlarges_its_gate_only_if_that_repays(from_cities, bought):
    box = Sandbox(visitor_tuning={"default": {"local_visitors": 1 + from_cities}})
    box.couple()
    gate = Gate()
    gate.note_visit(Surroundings(1))
    assert bool(list(gate.enlargements(outlook_of(box)))) == bought


def test_the_player_buys_and_tests_common_animals_and_sells_those_that_carry_nothing():
    box = Sandbox()
    box.building("research", 3)
    box.zoo.research = 10

    def hunt():
        moves = breeder.hunt_for_carriers(outlook_of(box, shelves=[shelf_in(box.content)]))
        return [(move.do.name, *move.args) for move in moves]

    assert hunt() == [("BUY_OFFER", 1, "duck")]
    rabbit = box.lodge()
    assert hunt()[0] == ("TEST_GENES", rabbit.id)
    rabbit.tested, box.zoo.research = True, 0
    assert hunt() == [("SELL_TO_LAB", rabbit.id)]


def test_a_visit_holds_a_purchase_only_if_the_player_can_pay_for_one(db):
    box = Sandbox()
    box.couple()
    box.tick(6)
    assert openings.within_reach(outlook_of(box, shelves=[shelf_in(box.content)])) == ["purchase"]
    box.zoo.coins = 0
    assert openings.within_reach(outlook_of(box, shelves=[shelf_in(box.content)])) == []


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
    monkeypatch.setattr(run, "measure_fights", partial(run.measure_fights, runs=2))
    set_up(1, fixed_tables(bot_tuning={"default": {"neighbours": 3}}))
    played = json.loads(json.dumps(run.Playthrough(lambda: None).play(days=1, most_days=1)))

    assert (played["ticks"], played["breaches"]) == (24 + 4, [])
    assert played["first_hour"]["takings"] == played["newcomer"]["takings"] == 1
    assert len(played["economy"]["strategies"]) == 3
    takings = played["economy"]["layouts"]
    assert takings["searched"] >= takings["in_rows"] > 0
    [day] = played["days"]
    assert (len(day["visits"]), day["takings"] > 0, day["best_bot"] > 0) == (2, True, True)
    rewards = LedgerLine.objects.filter(zoo__serial=1, code="OBJECTIVE", tick__lt=24)
    assert played["days"][0]["income"] > rewards.aggregate(sum=Sum("amount"))["sum"] > 0

    monkeypatch.setattr(scratch, "run_in_scratch", lambda *arguments: played)
    call_command("balance", stdout=(out := StringIO()))
    lines = [" ".join(line.split()) for line in out.getvalue().splitlines()]
    assert len(lines) == 1 + len(targets.rows(played))
    assert "First takings at most 2 ticks 1 holds" in lines
    assert "First birth at most 40 ticks never MISSES" in lines


def test_a_visit_holds_a_contract_or_a_release_only_once_it_can_be_made(zoo):
    def held():
        outlook = Player(zoo, live_content()).look()
        return [each for each in openings.within_reach(outlook) if each != "purchase"]

    give_contract(zoo)
    assert held() == []
    home_bred(zoo)
    assert held() == ["contract", "programme"]
