"""From the cities to the purse, through real ticks."""

from copy import deepcopy

import pytest

from apps.cities.models import City, CityRelations
from apps.cities.operations.deals import start_campaign
from apps.cities.operations.events import start_event
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.world.models import Site
from apps.zoo.models import Building, Cell, LedgerLine, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules import routine, visitors
from apps.zoo.rules.tuning import VisitorTuning
from tests.support.cities import add_city, lone_zoo, outlook, skip_to
from tests.support.content import fixed_tables
from tests.support.game import give_animal, new_zoo, place_starters, run_ticks
from tests.support.sandbox import Sandbox
from tests.support.state import undone

CARS = {"default": {"car_share": 0.3}}


def test_the_flow_tab_gives_the_numbers_that_the_next_tick_uses(db, monkeypatch):
    set_up(
        1,
        fixed_tables(
            city_tuning={"default": {"least_wealth": 0.5, "car_share": 0.3, "flow_scale": 2}},
            city_events={"strike": {"chance": 0.5}, "economic_boom": {"chance": 0.5}},
            weathers={"rain": {"weight": 1}},
        ),
    )
    zoos = [new_zoo(player) for player in "abcd"]
    for zoo in zoos:
        place_starters(zoo)
    first, second, third, fourth = zoos
    # Beyond the first's own reach, but after some of the same cities.
    Site.objects.filter(pk=fourth.site_id).update(x=first.site.x + 600)
    city = outlook(first).flows[0].town.city.id
    CityRelations.objects.filter(zoo=second).update(twins=[city])
    used, real = {}, routine.pass_an_hour

    def noting_the_crowd(zoo, content, crowd):
        used[zoo.id] = crowd
        real(zoo, content, crowd)

    monkeypatch.setattr(routine, "pass_an_hour", noting_the_crowd)
    changes = {
        2: lambda: start_campaign(first.pk, city, "billboards"),
        4: lambda: give_animal(second, "duck", at=(5, 2)),
        6: lambda: actions.set_holiday(third.pk, True),
        9: lambda: start_event(city, "national_day"),
    }
    for tick in range(14):
        changes.get(tick, lambda: None)()
        shown = {zoo.pk: outlook(zoo) for zoo in (first, second)}
        run_tick()
        for zoo_id, seen in shown.items():
            assert (seen.tick, seen.crowd) == (tick + 1, used[zoo_id])
            assert sum(flow.sent for flow in seen.flows) == pytest.approx(used[zoo_id].visitors)
    assert {flow.city_cap_binds for flow in seen.flows} == {False, True}


def test_a_zoo_on_holiday_leaves_its_share_to_the_others(db):
    zoo = lone_zoo(city_tuning={"default": {"people_per_visitor": 100_000}})
    rival = new_zoo("rival")
    Site.objects.filter(pk=rival.site_id).update(x=zoo.site.x + 400, y=zoo.site.y)
    add_city(zoo)
    place_starters(rival)
    run_tick()
    assert outlook(zoo).crowd.visitors == pytest.approx(1)
    actions.set_holiday(rival.pk, True)
    assert outlook(zoo).crowd.visitors == pytest.approx(2)


def test_both_caps_bind_for_a_level_7_zoo_beside_a_city_of_a_million(db):
    zoo = lone_zoo(species={"elephant": {"appeal": 20_000}, "rabbit": {"appeal": 1250}})
    Building.objects.update(level=7)
    Cell.objects.update(biome="savanna", temperature=27)
    give_animal(zoo, "elephant", at=(1, 2))
    run_tick()
    add_city(zoo, km=0, population=10**6)
    # Attractiveness is √22,500: it pulls 0.04 × 1,000,000 × 150 / 100².
    [flow] = outlook(zoo).flows
    assert (flow.pull, flow.sent, flow.city_cap_binds) == (
        pytest.approx(600),
        pytest.approx(500),
        True,
    )
    before = estate_of(zoo.pk).zoo
    run_tick()
    after = estate_of(zoo.pk).zoo
    assert (sum(after.leaving), after.admitted_total - before.admitted_total) == (140, 140 - 8)
    assert after.coins - before.coins == 132 * 150 * 3 * 1.5


def test_a_rich_citys_visitors_pay_more_and_cars_pay_for_parking(db):
    zoo = lone_zoo(city_tuning=CARS)
    add_city(zoo, wealth=2)
    before = estate_of(zoo.pk).zoo
    run_ticks(5)
    after = estate_of(zoo.pk).zoo
    # Thirty visitors at $30 × 2 × 1.15; nine of them in three cars, at $5.
    assert after.unbooked_tickets - before.unbooked_tickets == 30 * 69
    assert after.unbooked_parking - before.unbooked_parking == 15
    assert after.coins - before.coins == 30 * 69 + 15
    Zoo.objects.update(clock=22)
    skip_to(22)
    run_tick()
    assert LedgerLine.objects.get(code="PARKING").amount > 15
    assert audit() == []


@pytest.mark.parametrize("population", [20_000, 250_000, 10**6])
def test_a_festival_never_lowers_takings(db, population):
    zoo = lone_zoo(city_tuning=CARS)
    cities = add_city(zoo, 100, population, wealth=0.5), add_city(zoo, -300, population, wealth=2)

    def takings(*celebrating):
        with undone():
            for city in celebrating:
                start_event(city, "national_day")
            run_tick()
            return Zoo.objects.get().hourly_takings

    assert min(takings(cities[0]), takings(cities[1]), takings(*cities)) >= takings() > 0


def test_a_festival_does_not_end_a_boom_and_so_lower_a_full_zoos_takings(db):
    zoo = lone_zoo(city_events={"national_day": {"chance": 1, "day": 2}})
    city = add_city(zoo, 100, 10**6)
    # On the festival's day, an hour before the city rolls for it.
    skip_to(15 + int(zoo.site.x + 100 + zoo.site.y) % 24 - 1)
    with undone():
        run_tick()
        assert City.objects.get().event == "national_day"
    start_event(city, "economic_boom")
    for _ in range(2):
        run_tick()
        assert Zoo.objects.get().hourly_takings == pytest.approx(20 * 10 * 1.4 * 1.15 * 1.5)


def test_a_longer_stay_costs_a_full_zoo_none_of_its_parking():
    box = Sandbox()
    box.put("rabbit", 1, 2)
    box.building("gift_shop", 4)
    before = deepcopy(box.zoo)
    box.building("gift_shop", 5)
    crowd, tuning = visitors.Crowd(500, parking=0.5), box.content.one(VisitorTuning)
    assert box.zoo.stay > before.stay
    assert visitors.prices(box.zoo, tuning, crowd).steady_takings == pytest.approx(
        visitors.prices(before, tuning, crowd).steady_takings
    )
