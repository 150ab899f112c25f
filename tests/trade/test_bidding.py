from copy import copy

import pytest

from apps.trade.rules import bidding, settling
from apps.trade.rules.lots import Terms
from apps.trade.rules.messages import LotEvent
from tests.support.market import ROAD, Auction

TOLLED = {"trade_tuning": {"default": {"tolled_roads": 1}}}


@pytest.fixture
def auction():
    return Auction()


@pytest.fixture
def closed(auction):
    """Ann bid up to 100, and the lot closed at tick 20 at its opening price."""
    auction.bid(auction.ann, 100)
    assert auction.expire(20) == "deciding"
    return auction


def test_a_maximum_is_held_in_escrow_kept_secret_and_released_when_outbid(auction):
    assert auction.bid(auction.ann, 100)
    assert (auction.lot.price, auction.purses) == (40, [1000, 900, 1000])
    assert bidding.least_bid(auction.content, auction.lot) == 42

    assert not auction.bid(auction.bob, 60)
    assert (auction.lot.price, auction.purses) == (63, [1000, 900, 1000])
    assert auction.ann.journal(LotEvent.OUTBID) == []

    assert auction.bid(auction.bob, 200)
    assert (auction.lot.price, auction.purses) == (105, [1000, 1000, 800])
    assert auction.ann.journal(LotEvent.OUTBID) == [
        f"You were outbid for {auction.animal.name} (Rabbit). Your money is back."
    ]


def test_of_two_equal_maximums_the_earlier_wins_and_nobody_pays_over_theirs(auction):
    auction.bid(auction.ann, 100)
    assert (auction.bid(auction.bob, 100), auction.lot.price) == (False, 100)
    assert auction.bid(auction.bob, 250)
    assert (auction.bid(auction.ann, 250), auction.lot.price) == (False, 250)
    assert auction.refused_bid(auction.ann, 251) == "AT_CEILING"


def test_the_leader_raises_by_a_whole_step_and_pays_only_the_difference(auction):
    auction.bid(auction.ann, 100)
    auction.ann.zoo.coins = 5
    assert auction.refused_bid(auction.ann, 104) == "BAD_PRICE"
    assert auction.refused_bid(auction.ann, 106) == "NOT_ENOUGH_COINS"
    auction.bid(auction.ann, 105)
    assert (auction.lot.price, auction.lot.escrow, auction.ann.zoo.coins) == (40, 105, 0)


def test_a_zoo_with_50_animals_to_fetch_bids_for_no_more():
    auction = Auction()
    for box, waiting in (auction.ann, 49), (auction.bob, 50):
        for _ in range(waiting):
            box.lodge(state="won")
    assert auction.bid(auction.ann, 40)
    assert auction.refused_bid(auction.bob, 100) == "TOO_MANY_TO_FETCH"


def test_a_refused_bid_changes_nothing_even_at_the_last_moment(auction):
    before = copy(auction.lot)
    for amount in 0, -5, 1.5, 50.0, float("nan"), float("inf"), True, "50", None, 39, 251:
        assert auction.refused_bid(auction.ann, amount, tick=19) == "BAD_PRICE"
    assert auction.ann.told == "Give a maximum from $40 to $250, in whole Dollawrs."
    assert auction.refused_bid(auction.seller, 50, tick=19) == "OWN_LOT"
    assert auction.refused_bid(auction.ann, 50, tick=20) == "LOT_CLOSED"
    auction.ann.zoo.coins = 49
    assert auction.refused_bid(auction.ann, 50, tick=19) == "NOT_ENOUGH_COINS"
    assert auction.lot == before


def test_a_locked_species_takes_no_bid():
    auction = Auction(species={"rabbit": {"level": 2}})
    assert auction.refused_bid(auction.ann, 50) == "SPECIES_LOCKED"


@pytest.mark.parametrize(("tick", "end"), [(17, 20), (18, 22), (19, 22)])
def test_a_bid_in_the_last_two_ticks_extends_the_lot_by_two(auction, tick, end):
    auction.bid(auction.ann, 50, tick)
    assert [auction.expire(end - 1), auction.expire(end)] == ["open", "deciding"]


def test_buying_now_needs_an_idle_truck_by_either_route_but_bidding_does_not():
    auction = Auction(Terms(40, buy_now=120))
    ann, bob = auction.ann, auction.bob
    ann.lodge(state="transit")
    assert ann.refusal(bidding.plan_buy_now, auction.lot, ROAD, 0) == "TRUCK_BUSY"
    assert auction.refused_bid(ann, 120) == auction.refused_bid(ann, 200) == "TRUCK_BUSY"
    assert auction.bid(ann, 119)
    assert bob.ask(bidding.plan_bid, auction.lot, ROAD, 200, 0).amount == 120
    assert bob.ask(bidding.plan_buy_now, auction.lot, ROAD, 0).buys
    assert bob.refusal(bidding.plan_buy_now, Auction().lot, ROAD, 0) == "NO_BUY_NOW"


@pytest.mark.parametrize(("most", "price", "status"), [(79, 40, "deciding"), (80, 80, "sold")])
def test_a_lot_accepts_by_itself_at_or_above_its_reserve(most, price, status):
    auction = Auction(Terms(40, reserve=80))
    auction.bid(auction.ann, most)
    assert (auction.expire(20), auction.lot.price) == (status, price)


def test_a_met_reserve_binds_both_sides_even_if_expiry_is_late():
    auction = Auction(Terms(40, reserve=40))
    auction.bid(auction.ann, 50)
    assert auction.seller.refusal(settling.plan_refusal, auction.lot, 20) == "LOT_CLOSED"
    assert auction.ann.refusal(settling.plan_retraction, auction.lot, 80) == "LOT_CLOSED"


@pytest.mark.parametrize(("changes", "held", "paid"), [({}, 250, 200), (TOLLED, 253, 202)])
def test_the_seller_pays_five_per_cent_and_the_buyer_any_toll(changes, held, paid):
    auction = Auction(Terms(200, reserve=200), **changes)
    auction.bid(auction.ann, 250)
    assert auction.ann.zoo.coins == 1000 - held
    auction.expire(20)
    assert (auction.purses, auction.lot.escrow) == ([1190, 1000 - paid, 1000], 0)


def test_a_toll_raised_since_the_bid_costs_no_more_than_was_held():
    auction = Auction(Terms(200, reserve=200))
    auction.bid(auction.ann, 200)
    auction.seller.publish(**TOLLED)
    auction.content = auction.seller.content
    assert (auction.expire(20), auction.purses) == ("sold", [1190, 800, 1000])


def test_silence_accepts_after_720_ticks(closed):
    assert len(closed.seller.journal(LotEvent.ANSWER_AWAITED)) == 1
    assert closed.expire(739) == "deciding"
    assert closed.seller.refusal(settling.plan_refusal, closed.lot, 740) == "LOT_CLOSED"
    assert closed.ann.refusal(settling.plan_retraction, closed.lot, 740) == "LOT_CLOSED"
    assert (closed.expire(740), closed.purses) == ("sold", [1038, 960, 1000])
    assert (closed.expire(741), closed.purses) == ("sold", [1038, 960, 1000])


def test_only_the_seller_answers_and_only_after_the_close(auction):
    auction.bid(auction.ann, 100)
    assert auction.seller.refusal(settling.plan_refusal, auction.lot, 19) == "LOT_STILL_OPEN"
    assert auction.ann.refusal(settling.plan_refusal, auction.lot, 20) == "NOT_FOUND"


def test_a_refusal_gives_the_escrow_back(closed):
    closed.seller.ask(settling.plan_refusal, closed.lot, 739).apply(closed.parties)
    assert (closed.lot.status, closed.purses) == ("refused", [1000] * 3)
    assert (closed.animal.state, closed.animal.listed) == ("for_sale", False)
    assert len(closed.ann.journal(LotEvent.BID_REFUSED)) == 1


def test_the_bidder_may_withdraw_60_ticks_after_the_close(closed):
    assert closed.ann.refusal(settling.plan_retraction, closed.lot, 79) == "BID_BINDS"
    assert closed.bob.refusal(settling.plan_retraction, closed.lot, 80) == "NOT_FOUND"
    closed.ann.ask(settling.plan_retraction, closed.lot, 80).apply(closed.parties)
    assert (closed.expire(740), closed.purses) == ("refused", [1000] * 3)
    assert len(closed.seller.journal(LotEvent.BID_RETRACTED)) == 1
