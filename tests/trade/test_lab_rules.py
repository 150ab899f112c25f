import pytest

from apps.trade.rules import checks, labs, trucks
from apps.trade.rules.content import LabKind
from apps.trade.rules.labs import plan_purchase, plan_sale
from apps.trade.rules.messages import TradeEvent, TradeReason
from apps.zoo.rules import lodging
from tests.support.content import fixed_content
from tests.support.labs import shelf_in
from tests.support.sandbox import Sandbox


def buy(box, offer):
    return box.act(plan_purchase, shelf_in(box.content), offer, 0)


def on_offer(content, tick=0, seed="lab"):
    return [o.key for o in labs.offers_at(content, content.get(LabKind, "station"), seed, tick)]


def test_common_offers_stay_and_rare_ones_are_renewed_every_24_ticks():
    content = fixed_content(labs={"station": {"rare_offers": 1}})
    days = [
        {tuple(on_offer(content, day * 24 + hour)) for hour in (0, 11, 23)} for day in range(20)
    ]
    assert all(len(shelves) == 1 for shelves in days)
    assert set().union(*days) == {("duck_baby", "duck", "rabbit"), ("duck", "rabbit", "fox")}


def test_what_is_retired_or_weighs_nothing_is_not_offered():
    content = fixed_content(
        species={"fox": {"retired": True}},
        lab_offers={"duck": {"retired": True}, "duck_baby": {"weight": 0}},
    )
    assert on_offer(content) == ["rabbit"]


def test_a_purchase_is_paid_at_once_and_travels_by_truck():
    box = Sandbox(coins=100)
    duckling = buy(box, "duck_baby")
    assert (duckling.species, duckling.baby, duckling.state) == ("duck", True, "transit")
    assert (box.zoo.coins, box.booked(TradeReason.LAB_PURCHASE)) == (0, [-100])
    assert box.journal(TradeEvent.BOUGHT_FROM_LAB) == [
        f"You bought {duckling.name} (Duck) from Biolab for $100."
    ]


@pytest.mark.parametrize(
    ("offer", "code"),
    [
        ("unicorn", "OFFER_GONE"),
        ("duck_baby", "ALREADY_BOUGHT"),
        ("fox", "SPECIES_LOCKED"),
        ("duck", "NOT_ENOUGH_COINS"),
    ],
)
def test_a_purchase_is_refused(offer, code):
    box = Sandbox(coins=149)
    assert box.refusal(plan_purchase, shelf_in(box.content, bought={"duck_baby"}), offer, 0) == code


def test_a_level_unlocked_by_a_neighbour_is_enough_to_buy():
    box = Sandbox()
    box.zoo.unlocked_level = 2
    assert buy(box, "fox").species == "fox"


@pytest.mark.parametrize("level", [1, 3])
def test_a_depot_has_one_truck_a_unit(level):
    box = Sandbox()
    box.building("truck", level)
    assert len({buy(box, "rabbit").origin for _ in range(level)}) == level
    assert box.refusal(plan_purchase, shelf_in(box.content), "rabbit", 0) == "TRUCK_BUSY"


def test_a_better_depot_is_faster_and_wears_the_carried_score_less():
    arrivals = []
    for level in (1, 7):
        box = Sandbox()
        box.building("truck", level)
        trip = box.ask(plan_purchase, shelf_in(box.content), "duck", 0).trip
        arrivals.append((trip.ticks, buy(box, "duck").carried_score))
    # 2 ticks of loading and 300 km at 100 a tick, at speeds 1 and 2.5.
    assert arrivals == [(5, pytest.approx(40 * 0.96**5)), (2, pytest.approx(40 * 0.995**2))]


@pytest.mark.parametrize(("offer", "lodge"), [("duck", "reception"), ("duck_baby", "nursery")])
def test_an_animal_waits_safely_in_its_truck_until_there_is_room(offer, lodge):
    box = Sandbox()
    first = box.lodge(state=lodge, baby=lodge == "nursery")
    second = buy(box, offer)
    box.ask(trucks.arrive, second)
    box.tick(48)
    assert (second.state, second.dangers, box.ask(lodging.idle_trucks)) == ("waiting", {}, 0)
    assert len(box.journal(TradeEvent.DELIVERY_WAITS)) == 1
    box.move(first, 1, 2)
    assert (second.state, second.since, box.ask(lodging.idle_trucks)) == (lodge, 48, 1)


@pytest.mark.parametrize("state", ["waiting", "nursery", "reception", "for_sale"])
def test_a_lab_buys_any_animal_at_once_with_no_truck_or_sale_slot(state):
    box = Sandbox(coins=0, start_tuning={"default": {"sale_slots": 0}})
    box.lodge(state="transit")
    box.lodge()
    fox = box.lodge("fox", state)
    assert box.act(plan_sale, fox.id) == box.zoo.coins == 200
    assert box.refusal(plan_sale, fox.id) == "NOT_FOUND"


def test_an_animal_on_the_road_cannot_be_sold():
    box = Sandbox()
    assert box.refusal(plan_sale, buy(box, "duck").id) == "IN_TRUCK"


def test_a_sold_animal_carries_the_score_that_its_zoo_had():
    box = Sandbox()
    box.zoo.recent_births = 3
    rabbit = box.put("rabbit", 1, 2, carried_score=5)
    box.act(plan_sale, rabbit.id)
    assert (rabbit.state, rabbit.carried_score, box.zoo.reproduction_score) == ("sold", 70, 0)


@pytest.mark.parametrize(("factor", "refused"), [(0.4, ["fox"]), (0.5, ["fox"]), (0.501, [])])
def test_an_offer_that_resells_at_no_loss_cannot_be_published(factor, refused):
    content = fixed_content(lab_offers={"fox": {"price_factor": factor}})
    assert [problem.key for problem in checks.no_resale_profit(content)] == refused


@pytest.mark.parametrize(
    "changes",
    [
        {"labs": {"station": {"weight": 0}}},
        {"start_tuning": {"default": {"coins": 149}}},
        {"lab_offers": {"duck": {"always": False}, "rabbit": {"retired": True}}},
    ],
)
def test_labs_that_leave_a_newcomer_nothing_cannot_be_published(changes):
    [problem] = checks.newcomers_are_served(fixed_content(**changes))
    assert problem.table == "labs"
