"""Closing the lots whose time has come. Each is settled once, under its seller's lock."""

from apps.game.operations.incidents import set_aside_on_failure
from apps.game.operations.periodic import take_turn
from apps.trade.models import Lot
from apps.trade.operations.settlement import expire_lot
from apps.trade.queries.lots import lots_due
from apps.world.queries import current_tick


def expire_auctions() -> None:
    """All that are due, however long it takes."""
    tick = current_tick()
    for lot_id in lots_due(tick):
        _expire(lot_id, tick)


def expire_some_auctions() -> None:
    """For beat, whose workers have ticks to run too."""
    tick = current_tick()
    take_turn("auction expiry", lambda: lots_due(tick), lambda lot_id: _expire(lot_id, tick))


def _expire(lot_id: int, tick: int) -> None:
    with set_aside_on_failure(Lot, lot_id, tick):
        expire_lot(lot_id)
