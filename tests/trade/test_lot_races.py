from functools import partial

import pytest
from django.db import connection

from apps.core.rules.refusals import Refusal
from apps.game.operations.auctions import expire_auctions
from apps.game.operations.founding import found_zoo
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.trade.models import Delivery, Sale
from apps.trade.operations import buying
from apps.trade.operations.buying import buy_now, place_bid, retract_bid
from apps.trade.operations.selling import accept_bid, withdraw_lot
from apps.trade.operations.settlement import expire_lots
from apps.world.models import Site
from tests.support.game import new_zoo
from tests.support.market import expire_at, lines, make_a_trader, purses, put_up, skip_to, stored
from tests.support.races import race, tally

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]
# The lot is read later than its zoos, so that is where a thread must be held to go stale.
READING_THE_LOT = buying, "zoos_on_the_map"


def rivals(count):
    return [found_zoo(None, f"Rival {number}") for number in range(count)]


def test_of_twenty_bidders_at_once_the_highest_leads_and_alone_has_money_held(zoo):
    lot, bidders = put_up(zoo), rivals(20)
    amounts = [*range(50, 145, 5), 250]
    bids = (partial(place_bid, b.pk, lot.id, n) for b, n in zip(bidders, amounts, strict=True))
    assert set(tally(race(*bids))) <= {"done", "BAD_PRICE"}
    assert (stored(lot).leader, stored(lot).escrow) == (bidders[-1], 250)
    assert (purses(*bidders), audit()) == ([600] * 19 + [350], [])


def test_without_the_lock_every_bidder_would_have_money_held(zoo, monkeypatch):
    lot, bidders = put_up(zoo), rivals(3)
    monkeypatch.setattr(type(connection.features), "has_select_for_update", False)
    race(*(partial(place_bid, bidder.pk, lot.id, 100) for bidder in bidders), after=READING_THE_LOT)
    assert purses(*bidders) == [500] * 3
    assert [breach.split(" ", 2)[2] for breach in audit()] == [
        "has 0 in escrow, but its ledger gives 100."
    ] * 2


def test_with_the_lock_only_one_of_the_same_three_has(zoo):
    lot, bidders = put_up(zoo), rivals(3)
    race(*(partial(place_bid, bidder.pk, lot.id, 100) for bidder in bidders), after=READING_THE_LOT)
    assert (sorted(purses(*bidders)), audit()) == ([500, 600, 600], [])


def test_a_bid_against_expiry_extends_the_lot_or_comes_too_late(zoo, stranger):
    lot, [late] = put_up(zoo, reserve=40), rivals(1)
    place_bid(stranger.pk, lot.id, 50)
    skip_to(19)
    bid, _ = race(partial(place_bid, late.pk, lot.id, 90), partial(expire_at, 20))
    outcome = stored(lot).status, purses(zoo, stranger, late)
    if isinstance(bid, Refusal):
        assert (bid.code, outcome) == ("LOT_CLOSED", ("sold", [638, 560, 600]))
    else:
        assert (stored(lot).ends_at, outcome) == (22, ("open", [600, 600, 510]))
    assert audit() == []


def test_expiry_delivered_three_times_beside_a_withdrawal_sells_once(zoo, stranger):
    lot = put_up(zoo, reserve=40)
    place_bid(stranger.pk, lot.id, 50)
    skip_to(20)
    expiries = expire_auctions, expire_auctions, partial(expire_lots, [lot.id])
    *_, withdrawal = race(*expiries, partial(withdraw_lot, zoo.pk, lot.id))
    assert withdrawal.code in ("BID_STANDS", "LOT_CLOSED")
    assert (lines("LOT_SOLD"), lines("LOT_WON")) == ([zoo.pk], [stranger.pk])
    assert (Delivery.objects.count(), stored(lot).set_aside) == (1, False)
    assert (purses(zoo, stranger), audit()) == ([638, 560], [])


def test_accepting_against_the_bidders_withdrawal_has_one_outcome(zoo, stranger):
    lot = put_up(zoo)
    place_bid(stranger.pk, lot.id, 50)
    expire_at(80)
    both = partial(accept_bid, zoo.pk, lot.id), partial(retract_bid, stranger.pk, lot.id)
    assert tally(race(*both)) == {"done": 1, "LOT_CLOSED": 1}
    assert (stored(lot).status, stored(lot).animal.zoo, purses(zoo, stranger)) in [
        ("sold", stranger, [638, 560]),
        ("refused", zoo, [600, 600]),
    ]
    assert audit() == []


def test_a_lot_goes_once_among_two_buyers_a_withdrawal_and_starting_over(zoo, stranger):
    lot, [rival] = put_up(zoo, buy_now=100), rivals(1)
    buys = (partial(buy_now, buyer.pk, lot.id) for buyer in (stranger, rival))
    *ends, _ = race(*buys, partial(withdraw_lot, zoo.pk, lot.id), partial(start_over, zoo.pk))
    sold = stored(lot).status == "sold"
    assert tally(ends)["LOT_CLOSED"] >= 2
    assert (Sale.objects.count(), sum(purses(stranger, rival))) == (sold, 1200 - 100 * sold)
    assert audit() == []


def test_two_zoos_buy_from_each_other_at_once(zoo, stranger):
    ours, theirs = put_up(zoo, buy_now=100), put_up(stranger, buy_now=200)
    both = partial(buy_now, zoo.pk, theirs.id), partial(buy_now, stranger.pk, ours.id)
    assert tally(race(*both)) == {"done": 2}
    assert (stored(ours).animal.zoo, stored(theirs).animal.zoo) == (stranger, zoo)
    assert (purses(zoo, stranger), audit()) == ([600 - 200 + 95, 600 - 100 + 190], [])


@pytest.mark.parametrize("sells", [True, False])
def test_two_trades_at_once_cannot_both_use_the_same_room_for_gains(zoo, stranger, sells):
    """Each would gain 1,200 of an allowance of 2,000."""
    third = new_zoo("third")
    Site.objects.filter(pk=third.site_id).update(x=zoo.site.x + 30, y=zoo.site.y)
    for each in zoo, stranger, third:
        make_a_trader(each)
    price, buys = 3700 if sells else 1300, []
    for other in stranger, third:
        seller, buyer = (zoo, other) if sells else (other, zoo)
        buys.append(partial(buy_now, buyer.pk, put_up(seller, price, "zebra", buy_now=price).id))
    refusal = "SELLER_GAINS_TOO_MUCH" if sells else "BUYER_GAINS_TOO_MUCH"
    assert tally(race(*buys)) == {"done": 1, refusal: 1}
    assert (Sale.objects.count(), audit()) == (1, [])
