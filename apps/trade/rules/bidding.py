"""Bids. A bid is a secret maximum; the price is what it takes to beat the next best."""

from collections.abc import Mapping
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.refusals import Refusal
from apps.trade.rules import labs, trucks
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.gains import FairPrices
from apps.trade.rules.lots import LotState, require_price
from apps.trade.rules.messages import LotEvent, LotRefusal, PriceName, TradeReason
from apps.zoo.rules import purse
from apps.zoo.rules.state import Estate

# The zoos that a lot concerns, by id: its seller, its leader, and whoever acts.
Parties = Mapping[int, Estate]


def one_step_above(content: Catalogue, price: int) -> int:
    return price + max(1, round_up(price * content.one(AuctionTuning).bid_step))


def least_bid(content: Catalogue, lot: LotState, bidder_id: int | None = None) -> int:
    """Above the ceiling when no higher bid is possible."""
    if lot.leader_id is None:
        return lot.opening_price
    # The leader takes a whole step too, or could extend the lot a Dollawr at a time.
    to_beat = lot.leader_max if lot.leader_id == bidder_id else lot.price
    return max(to_beat + 1, min(one_step_above(content, to_beat), lot.buy_now or lot.ceiling))


def bid_range(
    content: Catalogue, lot: LotState, bidder_id: int, fair: FairPrices | None
) -> tuple[int, int]:
    """The least and the most that this zoo may bid. The least is the greater if it cannot bid."""
    least, most = least_bid(content, lot, bidder_id), lot.buy_now or lot.ceiling
    return (max(least, fair.least), min(most, fair.most)) if fair else (least, most)


def release_escrow(parties: Parties, lot: LotState) -> None:
    if lot.leader_id is not None:
        leader = parties[lot.leader_id]
        purse.receive(leader, lot.escrow, TradeReason.ESCROW_RELEASED, species=lot.species)
    lot.leader_id, lot.leader_max, lot.escrow = None, 0, 0


@dataclass(frozen=True)
class Bid:
    """`escrow` covers the maximum and its toll. One that reaches the buy-now price `buys`.

    If it leads, the price is at least `floor`, below which its bidder would gain too much.
    """

    content: Catalogue
    lot: LotState
    bidder_id: int
    amount: int
    escrow: int
    tick: int
    floor: int = 0

    @property
    def buys(self) -> bool:
        return self.amount == self.lot.buy_now

    def apply(self, parties: Parties) -> bool:
        """True if the bidder now leads. Of two equal maximums, the earlier wins."""
        lot, tuning = self.lot, self.content.one(AuctionTuning)
        if self.amount > lot.leader_max:
            self._take_the_lead(parties)
        else:
            lot.price = min(lot.leader_max, one_step_above(self.content, self.amount))
        if self.buys:
            lot.price = self.amount
        elif lot.reserve is not None and lot.leader_max >= lot.reserve:
            lot.price = max(lot.price, lot.reserve)
        lot.bid_count += 1
        if not self.buys and lot.ends_at - self.tick <= tuning.last_moment_ticks:
            lot.due_at = lot.ends_at = lot.ends_at + tuning.extension_ticks
        return lot.leader_id == self.bidder_id

    def _take_the_lead(self, parties: Parties) -> None:
        lot = self.lot
        if lot.leader_id is not None and lot.leader_id != self.bidder_id:
            lot.price = min(self.amount, one_step_above(self.content, lot.leader_max))
            animal = parties[lot.seller_id].animal(lot.animal_id)
            parties[lot.leader_id].record(LotEvent.OUTBID, lot=lot.id, **animal.named)
        lot.price = max(lot.price, self.floor)
        release_escrow(parties, lot)
        purse.pay(
            parties[self.bidder_id], self.escrow, TradeReason.ESCROW_HELD, species=lot.species
        )
        lot.leader_id, lot.leader_max, lot.escrow = self.bidder_id, self.amount, self.escrow


def plan_bid(
    bidder: Estate,
    content: Catalogue,
    lot: LotState,
    road: trucks.Road,
    amount: int,
    tick: int,
    fair: FairPrices | None = None,
) -> Bid:
    """One that reaches the buy-now price is a direct purchase, so it needs an idle truck."""
    _require_eligible(bidder, content, lot, tick)
    least = least_bid(content, lot, bidder.zoo.id)
    if least > lot.ceiling:
        raise Refusal(LotRefusal.AT_CEILING)
    require_price(PriceName.MAXIMUM, amount, least, lot.ceiling)
    amount = min(amount, lot.buy_now or amount)
    if fair:
        fair.require(amount)
    escrow = amount + trucks.toll(content, road, amount)
    already_held = lot.escrow if lot.leader_id == bidder.zoo.id else 0
    purse.require_coins(bidder, escrow - already_held)
    if amount == lot.buy_now:
        trucks.require_idle_truck(bidder, content)
    return Bid(content, lot, bidder.zoo.id, amount, escrow, tick, fair.least if fair else 0)


def plan_buy_now(
    buyer: Estate,
    content: Catalogue,
    lot: LotState,
    road: trucks.Road,
    tick: int,
    fair: FairPrices | None = None,
) -> Bid:
    _require_eligible(buyer, content, lot, tick)
    if lot.buy_now is None:
        raise Refusal(LotRefusal.NO_BUY_NOW)
    return plan_bid(buyer, content, lot, road, lot.buy_now, tick, fair)


def _require_eligible(bidder: Estate, content: Catalogue, lot: LotState, tick: int) -> None:
    if lot.seller_id == bidder.zoo.id:
        raise Refusal(LotRefusal.OWN_LOT)
    if not lot.takes_bids(tick):
        raise Refusal(LotRefusal.LOT_CLOSED)
    labs.require_unlocked(bidder, content, lot.species)
    trucks.require_short_queue(bidder)
