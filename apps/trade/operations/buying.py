"""A bidder's side of the market."""

from apps.trade.models import Bid
from apps.trade.operations.freeze import require_open_market
from apps.trade.operations.lot_store import editing_lot
from apps.trade.operations.settlement import complete_sale
from apps.trade.queries.lots import lot_in_view
from apps.trade.rules import bidding, settling
from apps.trade.rules.lots import LotState
from apps.trade.rules.trucks import Road
from apps.world.queries import the_world
from apps.zoo.operations.store import Editing
from apps.zoo.queries import zoo_with_site


def place_bid(zoo_id: int, lot_id: int, amount: int) -> LotState:
    """The bid may be outbid at once by the leader's maximum: see the lot's `leader_id`."""
    require_open_market()
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        road = _road_home(edit, zoo_id, lot_id)
        _record(
            edit, bidding.plan_bid(edit.estates[zoo_id], edit.content, lot, road, amount, edit.tick)
        )
        return lot


def buy_now(zoo_id: int, lot_id: int) -> LotState:
    require_open_market()
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        road = _road_home(edit, zoo_id, lot_id)
        _record(
            edit, bidding.plan_buy_now(edit.estates[zoo_id], edit.content, lot, road, edit.tick)
        )
        return lot


def retract_bid(zoo_id: int, lot_id: int) -> LotState:
    with editing_lot(lot_id, zoo_id) as (lot, edit):
        lot_in_view(zoo_with_site(zoo_id), edit.content, lot_id)
        plan = settling.plan_retraction(edit.estates[zoo_id], edit.content, lot, edit.tick)
        plan.apply(edit.estates)
        return lot


def _road_home(edit: Editing, zoo_id: int, lot_id: int) -> Road:
    zoo = zoo_with_site(zoo_id)
    seller = lot_in_view(zoo, edit.content, lot_id).seller
    return Road(the_world().seed, seller.site.spot, zoo.site.spot)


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
