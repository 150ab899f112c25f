import pytest

from apps.trade.rules import lots
from apps.trade.rules.lots import Terms
from apps.trade.rules.messages import LotEvent
from apps.zoo.rules import lodging, sale_slots
from apps.zoo.rules.content import Species
from apps.zoo.rules.placement import plan_placement
from apps.zoo.rules.state import Source
from tests.support.market import Auction
from tests.support.sandbox import Sandbox


@pytest.fixture
def box():
    return Sandbox()


def newborn(box):
    return box.lodge(state="for_sale", source=Source.BORN, baby=True)


def test_a_listed_animal_leaves_its_cell_and_its_partner_and_needs_no_truck(box):
    rabbit, _ = box.couple()
    box.lodge(state="transit")
    lot = box.act(lots.plan_listing, rabbit.id, Terms(40), 50, 7)
    assert (lot.price, lot.ceiling, lot.ends_at) == (40, 250, 27)
    assert (rabbit.state, rabbit.footprint, rabbit.dangers) == ("for_sale", (), {})
    assert box.estate.pairs == []
    assert box.refusal(plan_placement, rabbit.id, 1, 2) == "ON_A_LOT"
    assert box.refusal(lots.plan_listing, rabbit.id, Terms(40), 50, 7) == "ON_A_LOT"


@pytest.mark.parametrize("ticks", [20, 240, 1440])
def test_a_lot_has_one_of_three_lengths(ticks):
    assert Auction(Terms(40, ticks)).lot.ends_at == ticks


def test_prices_run_from_just_above_a_labs_to_five_times_the_reference(box):
    rabbit = box.put("rabbit", 1, 2)
    for terms in Terms(26), Terms(250, buy_now=250, reserve=250):
        assert box.ask(lots.plan_listing, rabbit.id, terms, 50, 0).lot.price == terms.opening_price
    for terms in [
        Terms(40, buy_now=39),
        Terms(40, buy_now=251),
        Terms(40, reserve=39),
        Terms(40, reserve=251),
        Terms(40, buy_now=60, reserve=61),
        *map(Terms, [25, 251, 0, -5, 40.5, float("nan"), "40", None]),
    ]:
        assert box.refusal(lots.plan_listing, rabbit.id, terms, 50, 0) == "BAD_PRICE"
    assert box.told == "Give an opening price from $26 to $250, in whole Dollawrs."
    for ticks in 0, 21, 20.0:
        assert box.refusal(lots.plan_listing, rabbit.id, Terms(40, ticks), 50, 0) == "BAD_LENGTH"


def test_only_an_animal_at_hand_is_listed(box):
    for traits, code in [
        ({"state": "nursery", "baby": True}, "STILL_GROWING"),
        ({"state": "reception"}, "STILL_SETTLING"),
        ({"state": "transit"}, "IN_TRUCK"),
        ({"state": "won"}, "AWAITS_TRUCK"),
    ]:
        assert box.refusal(lots.plan_listing, box.lodge(**traits).id, Terms(40), 50, 0) == code
    box.tick(15)
    assert box.act(lots.plan_listing, box.estate.animals[0].id, Terms(40), 50, 0).status == "open"


def test_each_lot_takes_a_slot_and_more_can_be_bought(box):
    first, second = box.couple()
    box.act(lots.plan_listing, first.id, Terms(40), 50, 0)
    assert box.refusal(lots.plan_listing, second.id, Terms(40), 50, 0) == "NO_SALE_SLOT"
    assert [box.act(sale_slots.plan_slot_purchase) for _ in range(2)] == [2, 3]
    assert box.zoo.coins == 10_000 - 150 - 600
    assert box.act(lots.plan_listing, second.id, Terms(40), 50, 0).status == "open"


def test_a_lot_is_withdrawn_by_its_seller_while_no_bid_stands():
    auction = Auction()
    assert auction.ann.refusal(lots.plan_withdrawal, auction.lot) == "NOT_FOUND"
    auction.seller.act(lots.plan_withdrawal, auction.lot)
    assert (auction.lot.status, auction.animal.state) == ("withdrawn", "reception")
    assert auction.seller.refusal(lots.plan_withdrawal, auction.lot) == "LOT_CLOSED"

    auction = Auction()
    auction.bid(auction.ann, 40)
    assert auction.seller.refusal(lots.plan_withdrawal, auction.lot) == "BID_STANDS"


def test_with_a_full_reception_a_withdrawn_animal_stays_in_its_slot_with_a_warning():
    auction = Auction()
    auction.seller.lodge()
    auction.seller.act(lots.plan_withdrawal, auction.lot)
    assert auction.animal.dangers == {"not_taken_back": [0, 3000]}
    assert auction.seller.refusal(lodging.plan_take_back, auction.animal.id) == "RECEPTION_FULL"


def test_an_unsold_adult_may_be_listed_again_from_its_slot():
    auction = Auction()
    seller, animal = auction.seller, auction.animal
    assert auction.expire(20) == "unsold"
    seller.review()
    assert len(seller.journal(LotEvent.LOT_UNSOLD)) == len(animal.dangers) == 1
    assert seller.act(lots.plan_listing, animal.id, Terms(30), 50, 20).ends_at == 40
    assert animal.dangers == {}


@pytest.mark.parametrize(("reserve", "price"), [(None, 50), (80, 80), (900, 250), (3, 26)])
def test_a_newborn_asks_its_owners_reserve_or_else_the_reference(box, reserve, price):
    lot = box.ask(lots.plan_newborn, newborn(box), 50, reserve, 5).lot
    assert (lot.opening_price, lot.reserve, lot.buy_now, lot.ends_at) == (price, price, None, 245)


def test_no_lot_outlasts_a_babys_deadline():
    box = Sandbox(dangers={"baby_unsold": {"ticks": 30}})
    baby = newborn(box)
    box.tick(20)
    assert box.ask(lots.plan_newborn, baby, 50, None, 100).lot.ends_at == 110
    assert box.ask(lots.plan_listing, baby.id, Terms(40, 1440), 50, 100).lot.ends_at == 110
    box.tick(10)
    assert box.ask(lots.plan_newborn, baby, 50, None, 110) is None
    assert box.refusal(lots.plan_listing, baby.id, Terms(40), 50, 110) == "OUT_OF_TIME"


def test_a_baby_born_while_its_owner_is_away_lists_again_until_they_have_had_time():
    box = Sandbox(dangers={"baby_unsold": {"ticks": 30}})
    box.tick(away=True)
    baby = lodging.add_animal(box.estate, box.content, "duck", Source.BORN, "for_sale", baby=True)
    box.touch()
    box.tick(40, away=True)
    assert box.ask(lots.plan_newborn, baby, 50, None, 41).lot.ends_at == 41 + 240
    box.come_back()
    assert baby.dangers == {"baby_unsold": [1, 41 + 1440]}


def test_cancelling_the_standing_order_leaves_time_to_act():
    box = Sandbox(dangers={"baby_unsold": {"ticks": 30}})
    baby = newborn(box)
    box.tick(29)
    box.act(sale_slots.plan_unsold_order, False)
    assert baby.dangers == {"baby_unsold": [0, 29 + 1440]}


def grown_baby_on_a_lot():
    auction = Auction()
    seller = auction.seller
    seller.zoo.sale_slots += 1
    seller.building("nursery", 3)
    baby = auction.animal = seller.lodge(state="nursery", source=Source.BORN, baby=True)
    seller.tick(lodging.ready_at(seller.estate, seller.content, baby))
    auction.lot = seller.act(lots.plan_listing, baby.id, Terms(40, reserve=40), 50, 0)
    return auction


def test_a_grown_baby_is_sold_as_a_baby_and_only_settles_in_at_the_buyers_nursery():
    auction = grown_baby_on_a_lot()
    baby, ann, vigour = auction.animal, auction.ann, auction.animal.vigour
    auction.bid(ann, 40)
    assert auction.expire(20) == "sold"
    lodging.send(ann.estate, baby, "waiting")
    ann.review()
    assert (baby.baby, baby.state) == (True, "nursery")
    assert ann.refusal(plan_placement, baby.id, 1, 2) == "STILL_SETTLING"

    ann.tick(ann.content.get(Species, "rabbit").reception_ticks)
    assert list(baby.dangers) == ["baby_not_placed"]
    ann.move(baby, 1, 2)
    assert (baby.baby, baby.grown) == (False, False)
    assert baby.vigour == vigour > 0


def test_an_unsold_grown_baby_waits_for_its_owner():
    auction = grown_baby_on_a_lot()
    baby, seller = auction.animal, auction.seller
    assert baby.dangers == {}
    assert auction.expire(20) == "unsold"
    seller.review()
    assert list(baby.dangers) == ["not_taken_back"]
    assert seller.ask(plan_placement, baby.id, 1, 2).animal is baby
    assert seller.act(lodging.plan_take_back, baby.id).state == "nursery"
