"""How a lot ends. Reserve, then post or void: the escrow always goes one way or the other."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.refusals import NotFound, Refusal, attempt
from apps.trade.rules import trucks
from apps.trade.rules.bidding import Parties, release_escrow
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.gains import FairPrices
from apps.trade.rules.lots import LIVE, LotState, Status, end_unsold, reprieve, require_seller
from apps.trade.rules.messages import LotEvent, LotRefusal, TradeReason
from apps.zoo.rules import lodging, purse
from apps.zoo.rules.state import AnimalState, Estate


def fee_on(content: Catalogue, price: int) -> int:
    return round_up(price * content.one(AuctionTuning).seller_fee)


def closing_price(lot: LotState, fair: FairPrices | None) -> int:
    """The nearest price that the limit on gains allows, if both sides have agreed to it.

    Bids were allowed when they were made, but other sales may have used the room since.
    """
    if fair is None:
        return lot.price
    price = fair.nearest(lot.price)
    asked = lot.reserve if lot.reserve and lot.meets_reserve else lot.opening_price
    if not asked <= price <= lot.leader_max:
        fair.require(lot.price)
    return price


def keep_within_limit(
    parties: Parties, content: Catalogue, lot: LotState, fair: FairPrices | None, tick: int
) -> bool:
    """Move the price to the closing price. If there is none the bid falls, and this is False."""
    assert lot.leader_id is not None
    seller, buyer = parties[lot.seller_id], parties[lot.leader_id]
    animal, price = seller.animal(lot.animal_id), attempt(closing_price, lot, fair)
    if isinstance(price, Refusal):
        Void(lot, lot.leader_id, LotEvent.SALE_OVER_LIMIT).apply(parties)
        seller.record(LotEvent.SALE_OVER_LIMIT, lot=lot.id, **animal.named)
        # A baby must have time for another lot.
        reprieve(seller, animal, tick - lot.opened_at + content.one(AuctionTuning).newborn_ticks)
        return False
    if price != lot.price:
        lot.price = price
        for party in seller, buyer:
            party.record(LotEvent.PRICE_LIMITED, lot=lot.id, coins=price, **animal.named)
    return True


def sell(parties: Parties, content: Catalogue, lot: LotState, road: trucks.Road) -> AnimalState:
    """To the leader, at the lot's price. The animal then waits for one of the buyer's trucks."""
    assert lot.leader_id is not None
    seller, buyer = parties[lot.seller_id], parties[lot.leader_id]
    animal = seller.animal(lot.animal_id)
    # A toll raised since the bid must not cost more than was set aside for it.
    toll = min(trucks.toll(content, road, lot.price), lot.escrow - lot.price)
    release_escrow(parties, lot)
    purse.pay(buyer, lot.price, TradeReason.LOT_PURCHASE, species=lot.species)
    purse.pay(buyer, toll, TradeReason.TOLL)
    purse.receive(seller, lot.price, TradeReason.LOT_SALE, species=lot.species)
    purse.pay(seller, fee_on(content, lot.price), TradeReason.LOT_FEE)
    seller.zoo.sales_total += lot.price - fee_on(content, lot.price)
    lodging.hand_over(seller, buyer, animal)
    lot.status = Status.SOLD
    seller.record(LotEvent.LOT_SOLD, lot=lot.id, coins=lot.price, **animal.named)
    buyer.record(LotEvent.LOT_WON, lot=lot.id, coins=lot.price, **animal.named)
    return animal


def expire(parties: Parties, content: Catalogue, lot: LotState, tick: int) -> bool:
    """Move a lot on if its time has come. True if it is now to be sold."""
    if lot.status not in LIVE or tick < lot.due_at:
        return False
    seller = parties[lot.seller_id]
    if lot.leader_id is None:
        end_unsold(seller, lot, Status.UNSOLD)
        return False
    if lot.meets_reserve or lot.status == Status.DECIDING:
        return True
    lot.status, lot.due_at = Status.DECIDING, silence_accepts_at(content, lot)
    named = seller.animal(lot.animal_id).named
    seller.record(
        LotEvent.ANSWER_AWAITED, lot=lot.id, coins=lot.price, ticks=lot.due_at - tick, **named
    )
    return False


def silence_accepts_at(content: Catalogue, lot: LotState) -> int:
    if lot.status == Status.DECIDING and lot.due_at > lot.ends_at:
        return lot.due_at
    return lot.ends_at + content.one(AuctionTuning).answer_ticks


def retraction_at(content: Catalogue, lot: LotState) -> int:
    return lot.ends_at + content.one(AuctionTuning).retraction_ticks


def require_answerable(seller: Estate, lot: LotState, tick: int) -> None:
    require_seller(seller, lot)
    if lot.takes_bids(tick):
        raise Refusal(LotRefusal.LOT_STILL_OPEN, ticks=lot.ends_at - tick)
    if not lot.awaits_answer(tick):
        raise Refusal(LotRefusal.LOT_CLOSED)


@dataclass(frozen=True)
class Void:
    """The bid falls, and `told` learns of it."""

    lot: LotState
    told: int
    event: LotEvent

    def apply(self, parties: Parties) -> None:
        release_escrow(parties, self.lot)
        animal = end_unsold(parties[self.lot.seller_id], self.lot, Status.REFUSED)
        parties[self.told].record(self.event, lot=self.lot.id, **animal.named)


def plan_refusal(seller: Estate, content: Catalogue, lot: LotState, tick: int) -> Void:
    require_answerable(seller, lot, tick)
    _require_undecided(content, lot, tick)
    assert lot.leader_id is not None
    return Void(lot, lot.leader_id, LotEvent.BID_REFUSED)


def plan_retraction(bidder: Estate, content: Catalogue, lot: LotState, tick: int) -> Void:
    if lot.status not in LIVE:
        raise Refusal(LotRefusal.LOT_CLOSED)
    if lot.leader_id != bidder.zoo.id:
        raise NotFound
    if (wait := retraction_at(content, lot) - tick) > 0:
        raise Refusal(LotRefusal.BID_BINDS, ticks=wait)
    _require_undecided(content, lot, tick)
    return Void(lot, lot.seller_id, LotEvent.BID_RETRACTED)


def _require_undecided(content: Catalogue, lot: LotState, tick: int) -> None:
    """The reserve or silence has accepted, even if expiry has yet to carry the sale out."""
    if lot.meets_reserve or tick >= silence_accepts_at(content, lot):
        raise Refusal(LotRefusal.LOT_CLOSED)
