"""A bidder's side of the market."""

from apps.trade.models import Bid
from apps.trade.operations.freeze import require_open_market
from apps.trade.operations.lot_store import editing_lot
from apps.trade.operations.settlement import complete_sale
from apps.trade.queries.gains import fair_prices
from apps.trade.queries.reach import require_lot_in_reach, road_between
from apps.trade.rules import bidding, settling
from apps.trade.rules.gains import FairPrices
from apps.trade.rules.lots import LotState
from apps.trade.rules.trucks import Road
from apps.zoo.operations.store import Editing
from apps.zoo.queries import zoos_on_the_map


def place_bid(zoo_id: int, lot_id: int, amount: int) -> LotState:
    """The bid may be outbid at once by the leader's maximum: see the lot's `leader_id`."""
    require_open_market()
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        road, fair = _terms(edit, zoo_id, lot)
        estate = edit.estates[zoo_id]
        _record(edit, bidding.plan_bid(estate, edit.content, lot, road, amount, edit.tick, fair))
        return lot


def buy_now(zoo_id: int, lot_id: int) -> LotState:
    require_open_market()
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        road, fair = _terms(edit, zoo_id, lot)
        estate = edit.estates[zoo_id]
        _record(edit, bidding.plan_buy_now(estate, edit.content, lot, road, edit.tick, fair))
        return lot


def retract_bid(zoo_id: int, lot_id: int) -> LotState:
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        zoo, seller = zoos_on_the_map(zoo_id, lot.seller_id)
        require_lot_in_reach(zoo, edit.content, seller, lot.id)
        plan = settling.plan_retraction(edit.estates[zoo_id], edit.content, lot, edit.tick)
        plan.apply(edit.estates)
        return lot


def _terms(edit: Editing, zoo_id: int, lot: LotState) -> tuple[Road, FairPrices | None]:
    """Refuses a lot that is out of reach."""
    zoo, seller = zoos_on_the_map(zoo_id, lot.seller_id)
    require_lot_in_reach(zoo, edit.content, seller, lot.id)
    fair = fair_prices(seller, zoo, lot.reference, edit.content, edit.tick, but_lot=lot.id)
    return road_between(seller, zoo, edit.content), fair


def _record(edit: Editing, bid: bidding.Bid) -> None:
    bid.apply(edit.estates)
    Bid.objects.bulk_create(
        [Bid(lot_id=bid.lot.id, zoo_id=bid.bidder_id, amount=bid.amount, tick=edit.tick)],
        update_conflicts=True,
        unique_fields=["lot", "zoo"],
        update_fields=["amount", "tick"],
    )
    if bid.buys:
        complete_sale(edit, bid.lot)
