from apps.game.operations.incidents import set_aside_on_failure
from apps.trade.models import Lot
from apps.trade.operations.settlement import expire_lot
from apps.trade.queries.lots import lots_due
from apps.world.queries import current_tick


def expire_auctions() -> None:
    """It needs no lease: each lot is settled once, under its seller's lock."""
    tick = current_tick()
    for lot_id in lots_due(tick):
        with set_aside_on_failure(Lot, lot_id, tick):
            expire_lot(lot_id)
