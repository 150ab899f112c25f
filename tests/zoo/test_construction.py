import pytest

from apps.core.rules.numbers import MAX_AMOUNT
from apps.zoo.rules import construction, lodging
from apps.zoo.rules.construction import plan_build, plan_demolition, plan_move, plan_upgrade
from apps.zoo.rules.messages import ZooEvent, ZooReason
from tests.support.sandbox import Sandbox


def test_a_unit_costs_the_same_built_or_upgraded(box):
    store = box.building("food")
    assert box.ask(plan_upgrade, store.id).price == box.ask(plan_build, "food", 1, 2).price == 60
    box.act(plan_build, "food", 1, 2)
    box.act(plan_upgrade, store.id)
    assert box.booked(ZooReason.BUILDING) == [-60, -180]
    assert box.zoo.coins == 10_000 - 240
    assert box.journal(ZooEvent.BUILT) == ["You built: Food store."]
    assert box.journal(ZooEvent.UPGRADED) == ["Food store reached level 2."]


def test_after_the_seventh_unit_each_costs_the_price_factor_times_the_last():
    box = Sandbox(coins=10**6)
    box.building("food", 7)
    box.act(plan_build, "food", 1, 2)
    box.act(plan_build, "food", 2, 2)
    assert box.booked(ZooReason.BUILDING) == [-14_600 * 3, -14_600 * 9]


def test_a_price_stops_growing_at_the_largest_amount():
    box = Sandbox(buildings={"food": {"price_factor": 100}})
    box.building("food", 7)
    box.building("gift_shop", 7).kind = "food"
    assert box.ask(construction.unit_price, "food") == MAX_AMOUNT


def test_the_exact_price_is_enough_and_one_less_is_not():
    box = Sandbox(coins=59)
    store = box.building("food")
    assert box.refusal(plan_upgrade, store.id) == "NOT_ENOUGH_COINS"
    assert box.told == "Not enough Dollawrs: this costs $60."
    box.zoo.coins = 60
    box.act(plan_upgrade, store.id)
    assert (store.level, box.zoo.coins) == (2, 0)


def test_there_is_no_eighth_level(box):
    assert box.refusal(plan_upgrade, box.building("food", 7).id) == "MAX_LEVEL"


@pytest.mark.parametrize(
    ("kind", "x", "y", "code"),
    [
        ("casino", 2, 2, "UNKNOWN_BUILDING"),
        ("food", 1, 1, "CELL_OCCUPIED"),
        ("food", 1, 2, "CELL_OCCUPIED"),
        ("food", 0, 2, "OUTSIDE_ZOO"),
        ("food", 7, 2, "OUTSIDE_ZOO"),
        ("food", 1, 10**30, "OUTSIDE_ZOO"),
    ],
)
def test_a_building_needs_a_known_kind_and_a_free_cell(box, kind, x, y, code):
    box.put("rabbit", 1, 2)
    assert box.refusal(plan_build, kind, x, y) == code


def test_moving_a_building_is_free_and_frees_its_cell(box):
    store = box.building("food")
    assert box.refusal(plan_move, store.id, 1, 1) == "CELL_OCCUPIED"
    box.act(plan_move, store.id, 3, 3)
    assert box.estate.occupants()[3, 3] is store
    assert (5, 1) not in box.estate.occupants()
    assert box.zoo.coins == 10_000


def test_demolition_refunds_a_share_of_what_was_paid_whatever_prices_are_now(box):
    shop = box.act(plan_build, "gift_shop", 1, 2)
    box.act(plan_upgrade, shop.id)
    box.publish(building_levels={"gift_shop_1": {"price": 10**6}})
    assert box.act(plan_demolition, shop.id) == (120 + 420) // 2
    assert box.zoo.coins == 10_000 - 270
    assert box.zoo.gift_places == 0
    assert box.refusal(plan_demolition, shop.id) == "NOT_FOUND"


@pytest.mark.parametrize(
    "kind", ["research", "ticket_office", "nursery", "reception", "food", "truck"]
)
def test_the_last_of_a_launch_building_stays_and_the_free_one_refunds_nothing(box, kind):
    first = box.building(kind)
    assert box.refusal(plan_demolition, first.id) == "LAST_BUILDING"
    box.act(plan_build, kind, 1, 2)
    assert box.act(plan_demolition, first.id) == 0


@pytest.mark.parametrize("lodge", ["nursery", "reception"])
@pytest.mark.parametrize("shrink", ["demolition", "publish"])
def test_a_smaller_capacity_evicts_nobody_and_admits_nobody(lodge, shrink):
    box = Sandbox(buildings={lodge: {"capacity": 2}})
    second = box.act(plan_build, lodge, 1, 2)
    guests = [box.lodge(state="waiting", baby=lodge == "nursery") for _ in range(4)]
    if shrink == "publish":
        box.publish()
    else:
        box.act(plan_demolition, second.id)
    box.tick()
    late = box.lodge(state="waiting", baby=lodge == "nursery")
    assert [guest.state for guest in guests] == [lodge] * 4
    assert late.state == "waiting"
    assert box.ask(lodging.free_places, lodge) == 0


def test_upkeep_is_paid_for_each_unit_when_the_day_closes(box):
    box.building("food", 5)
    box.tick(23)
    assert box.zoo.coins == 10_000
    box.tick()
    assert box.booked(ZooReason.UPKEEP) == [-24]  # 10 units × 0.1 × 24 ticks


def test_upkeep_never_takes_the_purse_below_zero():
    box = Sandbox(coins=4)
    box.tick(48)
    assert (box.zoo.coins, box.booked(ZooReason.UPKEEP)) == (0, [-4])
