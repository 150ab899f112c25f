"""Standing orders. A rabbit grows for `GROWTH` ticks, and the sandbox's days close at 24, 48…"""

import pytest

from apps.cities.rules.messages import CityReason
from apps.cities.rules.towns import town_at
from apps.standing_orders.operations import set_animal_orders, set_food_order
from apps.standing_orders.rules import orders
from apps.standing_orders.rules.messages import Hitch, StandingOrderEvent
from apps.trade.rules.messages import TradeEvent, TradeReason
from apps.world.rules.weather import Sky
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging, routine
from apps.zoo.rules.messages import ZooReason
from apps.zoo.rules.state import Source, Whereabouts
from tests.support import cities
from tests.support.api import Caller, failure
from tests.support.game import give_animal, place_starters, run_ticks
from tests.support.pages import post, text_of, told
from tests.support.sandbox import Sandbox
from tests.support.state import state_after

GROWTH = 5
RABBIT = {"growth_ticks": GROWTH, "rations": 2, "price": 100, "breeding_ticks": 10_000}


def zoo_with_orders(place=True, sell_surplus=False, herd_size=9, **changes):
    box = Sandbox(
        species={"rabbit": RABBIT},
        trade_tuning={"default": {"lab_buying_share": 0.25}},
        city_tuning={"default": {"ration_price": 1.5}},
        **changes,
    )
    box.couple()
    box.act(orders.plan_animal_orders, place, sell_surplus, herd_size)
    return box


def baby_in(box, source=Source.BORN):
    return box.lodge(state=Whereabouts.NURSERY, source=source, baby=True)


def test_a_baby_is_placed_in_the_hour_that_it_has_grown():
    box = zoo_with_orders()
    baby = baby_in(box)
    box.tick(GROWTH - 1, away=True)
    assert baby.state == Whereabouts.NURSERY
    box.tick(away=True)
    assert baby.state == Whereabouts.PLACED
    assert not any(animal.dangers for animal in box.estate.animals)
    assert box.journal(StandingOrderEvent.PLACED_BY_ORDER) == [
        f"Your keepers found a safe cell for {baby.name} (Rabbit)."
    ]


def test_it_goes_beside_a_free_mate():
    box = zoo_with_orders()
    single = box.put("rabbit", 5, 5)
    baby = baby_in(box)
    box.tick(GROWTH)
    assert box.estate.pair_of(baby) is box.estate.pair_of(single) is not None


def fill_the_food_store(box):
    for x in (3, 4, 5):
        box.put("rabbit", x, 2)


def freeze_the_free_cells(box):
    box.ground(*box.estate.cells.keys() - box.estate.occupants().keys(), temperature=-40)


def leave_only_cells_by_a_predator(box):
    box.put("fox", 4, 3, source=Source.ZOO)
    freeze_the_free_cells(box)
    box.ground((3, 3), temperature=18)


def leave_only_a_lonely_cell(box):
    freeze_the_free_cells(box)
    box.ground((6, 5), temperature=18)


def empty_the_purse(box):
    box.zoo.coins = 0


def tire_the_visitors(box):
    box.publish(care_tuning={"default": {"seen_per_visitor": 0.02}})


@pytest.mark.parametrize(
    ("spoil", "species", "hitch"),
    [
        (fill_the_food_store, "rabbit", Hitch.FOOD_STORE_FULL),
        (freeze_the_free_cells, "rabbit", Hitch.NO_SAFE_CELL),
        (leave_only_cells_by_a_predator, "rabbit", Hitch.NO_SAFE_CELL),
        (leave_only_a_lonely_cell, "rabbit", Hitch.NO_SAFE_CELL),
        (empty_the_purse, "rabbit", Hitch.FOOD_TOO_DEAR),
        (tire_the_visitors, "rabbit", Hitch.TOO_FEW_VISITORS),
        (lambda box: None, "elephant", Hitch.RESEARCH_TOO_LOW),
    ],
)
def test_no_animal_is_placed_into_danger(spoil, species, hitch):
    box = zoo_with_orders(sell_surplus=True)
    spoil(box)
    animal = box.lodge(species, ready=True)
    assert box.ask(orders.home_for, animal) is hitch
    assert not box.ask(orders.tend_animals)
    assert animal.state == Whereabouts.RECEPTION


def test_a_predator_is_kept_from_its_prey():
    box = zoo_with_orders()
    box.building("research", level=7)
    fox = box.lodge("fox", source=Source.ZOO, ready=True)
    box.tick(24)
    assert fox.state == Whereabouts.PLACED
    assert not any(animal.dangers for animal in box.estate.animals)


def test_an_animal_that_had_no_place_is_tried_again_when_the_day_closes():
    box = zoo_with_orders()
    fill_the_food_store(box)
    baby = baby_in(box)
    box.tick(GROWTH)
    box.building("food", level=2)
    box.tick(23 - GROWTH)
    assert baby.state == Whereabouts.NURSERY
    box.tick()
    assert baby.state == Whereabouts.PLACED


def test_a_herd_is_filled_and_then_its_babies_are_sold():
    box = zoo_with_orders(sell_surplus=True, herd_size=3)
    kept, sold = baby_in(box), baby_in(box)
    bought = baby_in(box, Source.LAB)
    box.tick(GROWTH)
    assert [each.state for each in (kept, sold, bought)] == ["placed", "sold", "placed"]
    assert box.booked(TradeReason.LAB_SALE) == [25]
    assert box.journal(TradeEvent.SOLD_BY_ORDER) == [
        f"Your keepers sold {sold.name} (Rabbit) to a lab for $25."
    ]


def test_without_the_order_to_sell_a_surplus_baby_waits():
    box = zoo_with_orders(herd_size=2)
    baby = baby_in(box)
    box.tick(24)
    assert baby.state == Whereabouts.NURSERY
    assert box.ask(orders.home_for, baby) is Hitch.HERD_COMPLETE


def order_food(box, days):
    town = town_at(Sky(box.content, 1, 1), cities.city_at(100))
    box.towns = {town.city.id: town}
    box.act(orders.plan_food_order, town, days)


def test_food_is_bought_before_it_runs_out():
    box = zoo_with_orders()
    order_food(box, days=3)
    box.tick(7 * 24, away=True)
    # Four rations a day, at 1.5: on the spot, then after the third and the sixth meal.
    assert box.booked(CityReason.FOOD_MARKET) == [-18, -18, -18]
    assert box.booked(ZooReason.FOOD) == []
    assert box.zoo.food_stock == 8
    assert box.journal(StandingOrderEvent.FOOD_BY_ORDER)[0] == (
        "Your keepers bought food in Rivemont for $18. Rations: 12."
    )


@pytest.mark.parametrize(("coins", "rations"), [(10, 6), (1, 0)])
def test_a_thin_purse_buys_what_it_can(coins, rations):
    box = zoo_with_orders()
    box.zoo.coins = coins
    order_food(box, days=3)
    assert box.zoo.food_stock == rations


def test_orders_act_in_the_tick_and_being_due_does_not_hasten_them(zoo, monkeypatch):
    place_starters(zoo)
    set_animal_orders(zoo.pk, place=True, sell_surplus=False, herd_size=9)
    set_food_order(zoo.pk, cities.add_city(zoo, km=50), days=1)
    give_animal(zoo, "rabbit")
    with editing(zoo.pk) as edit:
        lodging.add_animal(edit.estates[zoo.pk], edit.content, "rabbit", Source.LAB, "reception")

    lazily = state_after(lambda: run_ticks(24))
    monkeypatch.setattr(routine, "is_due", lambda *_: True)
    assert state_after(lambda: run_ticks(24)) == lazily
    codes = [entry["code"] for entry in lazily["zoo.JournalEntry"]]
    assert codes.count("PLACED_BY_ORDER") == 2
    assert codes.count("FOOD_BY_ORDER") >= 2


def test_orders_are_given_on_a_page(zoo, client):
    client.force_login(zoo.owner)
    place_starters(zoo)
    give_animal(zoo, "rabbit")
    city = cities.add_city(zoo, km=50, wealth=0.01)
    shown = text_of(client.get("/orders/"))
    assert "A safe cell is free for it." in shown
    assert "Rivemont: $" in shown

    assert "from 1 to 99" in told(post(client, "/orders/animals/", place="on", herd_size=0))
    post(client, "/orders/animals/", place="on", herd_size=6)
    post(client, "/orders/food/", city=city, days=2)
    estate = estate_of(zoo.pk)
    assert len(estate.placed) == 3
    assert estate.zoo.food_stock > 0
    post(client, "/orders/food/", city="", days=2)
    assert estate_of(zoo.pk).zoo.food_market_id is None


def test_orders_are_given_through_the_api(zoo):
    api, city = Caller(zoo.owner), cities.add_city(zoo, km=50, wealth=0.01)
    api.do("zoo/orders/animals/", place=True, sell_surplus=True, herd_size=2)
    api.do("zoo/orders/food/", city=city, days=3)
    read = api.read("zoo/orders/")
    asked = {"place": True, "sell_surplus": True, "herd_size": 2, "city": city, "days": 3}
    assert read.items() >= asked.items()
    assert read["markets"][0]["city"] == city
    # The first animal of a zoo would be alone.
    assert [each["hitch"] for each in read["ready"]] == ["NO_SAFE_CELL"] * 2

    far = cities.add_city(zoo, km=90_000)
    for body, answer in [
        ({"city": far, "days": 3}, (409, "ZONE_NOT_EXPLORED")),
        ({"city": zoo.site_id, "days": 3}, (404, "NOT_FOUND")),
        ({"city": city, "days": 0}, (409, "BAD_AMOUNT")),
    ]:
        assert failure(api.post("zoo/orders/food/", body)) == answer
