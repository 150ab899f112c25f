"""A bidder's side of the market."""

from apps.trade.models import Bid
from apps.trade.operations.freeze import require_open_market
from apps.trade.operations.lot_store import editing_lot
from apps.trade.operations.settlement import complete_sale
from apps.trade.rules import bidding, settling
from apps.trade.rules.lots import LotState
from apps.trade.rules.trucks import Road
from apps.world.queries import world_seed
from apps.zoo.operations.store import Editing
from apps.zoo.queries import require_in_view, zoos_on_the_map


def place_bid(zoo_id: int, lot_id: int, amount: int) -> LotState:
    """The bid may be outbid at once by the leader's maximum: see the lot's `leader_id`."""
    require_open_market()
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        road = _road_home(edit, zoo_id, lot)
        _record(
            edit, bidding.plan_bid(edit.estates[zoo_id], edit.content, lot, road, amount, edit.tick)
        )
        return lot


def buy_now(zoo_id: int, lot_id: int) -> LotState:
    require_open_market()
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        road = _road_home(edit, zoo_id, lot)
        _record(
            edit, bidding.plan_buy_now(edit.estates[zoo_id], edit.content, lot, road, edit.tick)
        )
        return lot


def retract_bid(zoo_id: int, lot_id: int) -> LotState:
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        _road_home(edit, zoo_id, lot)
        plan = settling.plan_retraction(edit.estates[zoo_id], edit.content, lot, edit.tick)
        plan.apply(edit.estates)
        return lot


def _road_home(edit: Editing, zoo_id: int, lot: LotState) -> Road:
    """Refuses a lot that is in the fog."""
    zoo, seller = zoos_on_the_map(zoo_id, lot.seller_id)
    require_in_view(zoo, edit.content, seller.site)
    return Road(world_seed(), seller.site.spot, zoo.site.spot)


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
