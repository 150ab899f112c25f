import pytest

from apps.trade.rules import labs, trucks
from apps.trade.rules.trucks import Delay, Road
from apps.world.rules import terrain
from apps.world.rules.geometry import Spot
from apps.zoo.rules.state import Whereabouts
from tests.support.cities import WINTER
from tests.support.labs import shelf_in
from tests.support.sandbox import Sandbox

JAMMED = {"world_tuning": {"default": {"jam_chance": 1}}}
RAINY = {
    "weathers": {"clear": {"weight": 0}, "rain": {"weight": 1, "coldest": -60, "truck_speed": 0.5}}
}


def road_over(ground, city_km=None):
    """50 km across the middle of a cell, perhaps with a city that far from its first leg."""
    cells = terrain.cells_around(Spot(0, 0))
    x, y = terrain.middle_of(next(c for c in cells if terrain.ground_of_cell(1, c) == ground))
    cities = [] if city_km is None else [Spot(x - 12.5, y + city_km)]
    return Road(1, Spot(x - 25, y), Spot(x + 25, y), cities)


def slow_zoo(**changes):
    """Loading takes 2 ticks, and 50 km take 5. Each hindrance halves the speed."""
    speeds = {"km_per_tick": 10, "mountain_speed": 0.5, "jam_speed": 0.5, "rush_speed": 0.5}
    return Sandbox(trade_tuning={"default": speeds}, **changes)


@pytest.mark.parametrize(
    ("changes", "road", "tick", "ticks", "delays"),
    [
        ({}, road_over("lowland"), 0, 7, []),
        ({}, road_over("water"), 0, 7, []),
        ({}, Road(1, Spot(0, 0), Spot(0, 0)), 0, 2, []),
        ({}, road_over("highland"), 0, 12, [Delay.MOUNTAINS]),
        ({}, road_over("lowland"), WINTER, 8, [Delay.SEASON]),
        (RAINY, road_over("lowland"), 0, 12, [Delay.WEATHER]),
        (JAMMED, road_over("lowland"), 0, 12, [Delay.JAM]),
        # Ordered at 14 h or 5 h, it drives its first 25 km at a peak hour.
        ({}, road_over("lowland", city_km=60), 5, 10, [Delay.RUSH_HOUR]),
        ({}, road_over("lowland", city_km=60), 20, 10, [Delay.RUSH_HOUR]),
        ({}, road_over("lowland", city_km=61), 5, 7, []),
        ({}, road_over("lowland", city_km=0), 0, 7, []),
        (RAINY | JAMMED, road_over("highland"), 0, 42, [Delay.WEATHER, Delay.MOUNTAINS, Delay.JAM]),
    ],
)
def test_every_cause_of_delay(changes, road, tick, ticks, delays):
    trip = slow_zoo(**changes).ask(trucks.trip, road, tick)
    assert (trip.ticks, trip.delays) == (ticks, delays)


@pytest.mark.parametrize(
    ("level", "km", "ticks", "kept"),
    [(1, 100, 3, 0.96**3), (1, 800, 10, 0.96**10), (4, 800, 7, 0.98**7), (7, 800, 4, 0.995**4)],
)
def test_a_longer_trip_wears_more_and_a_better_truck_less(level, km, ticks, kept):
    box = Sandbox()
    box.building("truck", level)
    trip = box.ask(trucks.trip, Road(1, Spot(km, 0), Spot(0, 0)), 0)
    assert (trip.ticks, trip.score_kept) == (ticks, pytest.approx(kept))


def test_some_roads_take_a_hundredth_of_the_cargo_both_ways():
    content = Sandbox(trade_tuning={"default": {"tolled_roads": 0.3}}).content
    home, places = Spot(0, 0), [Spot(x, 50) for x in range(400)]
    tolls = [trucks.toll(content, Road(1, place, home), 1201) for place in places]
    assert set(tolls) == {0, 13}
    assert tolls.count(13) == pytest.approx(120, abs=25)
    assert tolls == [trucks.toll(content, Road(1, home, place), 1201) for place in places]


def test_a_purchase_needs_its_toll_too():
    box = Sandbox(coins=151, trade_tuning={"default": {"tolled_roads": 1}})
    purchase = labs.plan_purchase, shelf_in(box.content), "duck", 0
    assert box.refusal(*purchase) == "NOT_ENOUGH_COINS"
    box.zoo.coins = 152
    assert box.act(*purchase).carried_score == pytest.approx(40 * 0.96**5)
    assert box.zoo.coins == 0


def test_research_points_open_the_heliport_once():
    box = Sandbox()
    box.zoo.research = 2499
    assert box.refusal(trucks.plan_heliport) == "NOT_ENOUGH_RESEARCH"
    box.zoo.research = 2500
    box.act(trucks.plan_heliport)
    assert (box.zoo.heliport, box.zoo.research) == (True, 0)
    assert box.refusal(trucks.plan_heliport) == "HELIPORT_OWNED"


def test_a_flight_costs_100_and_has_no_wait_toll_or_wear():
    box = Sandbox(coins=249, trade_tuning={"default": {"tolled_roads": 1}})
    purchase = labs.plan_purchase, shelf_in(box.content), "duck", 0, True
    assert box.refusal(*purchase) == "NO_HELIPORT"
    box.zoo.heliport = True
    assert box.refusal(*purchase) == "NOT_ENOUGH_COINS"
    box.zoo.coins = 250
    duck = box.act(*purchase)
    assert (duck.state, duck.carried_score, box.zoo.coins) == ("reception", 40, 0)


def test_an_airlift_takes_an_animal_off_the_road_and_a_full_reception_keeps_it_waiting():
    box = Sandbox(coins=99)
    resident, duck = box.lodge(), box.lodge("duck", Whereabouts.TRANSIT)
    assert box.refusal(trucks.plan_airlift, duck.id) == "NO_HELIPORT"
    box.zoo.heliport = True
    assert box.refusal(trucks.plan_airlift, duck.id) == "NOT_ENOUGH_COINS"
    box.zoo.coins = 100
    assert box.refusal(trucks.plan_airlift, resident.id) == "NOT_ON_THE_ROAD"
    assert box.refusal(trucks.plan_airlift, 999) == "NOT_FOUND"
    assert (box.act(trucks.plan_airlift, duck.id).state, box.zoo.coins) == ("waiting", 0)
