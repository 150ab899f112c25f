"""Closing the lots whose time has come. Each is settled once, under its seller's lock."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

from apps.core.rules.batches import independent_batches
from apps.game.operations.batches import ESTATE_COST, as_one_or_singly, batch_size
from apps.game.operations.periodic import take_turn
from apps.trade.models import Lot
from apps.trade.operations.settlement import expire_lots
from apps.trade.queries.lots import lots_due, market_is_frozen
from apps.world.queries import current_tick


def expire_auctions(shareable: Callable[[], AbstractContextManager[object]] = nullcontext) -> None:
    """All that are due, however long it takes. What workers could share is in `shareable`."""
    batches = _batches()
    with shareable() if len(batches) > 1 else nullcontext():
        for lot_ids in batches:
            expire_batch(lot_ids)


def expire_some_auctions(send: Callable[[Sequence[int]], object] | None = None) -> None:
    """For beat, whose workers have ticks to run too. `send` has one of them call `expire_batch`."""

    def kept_for_this_worker() -> list[list[int]]:
        batches = _batches()
        if send is None:
            return batches
        for lot_ids in batches[1:]:
            send(lot_ids)
        return batches[:1]

    take_turn("auction expiry", kept_for_this_worker, expire_batch)


def expire_batch(lot_ids: Sequence[int]) -> None:
    """The market may have been frozen while the batch waited for a worker."""
    if not market_is_frozen():
        as_one_or_singly(Lot, lot_ids, expire_lots, current_tick())


def _batches() -> list[list[int]]:
    """Lots that concern one zoo stay together, so the order of batches changes nothing."""
    # A lot has up to two zoos.
    return independent_batches(batch_size(2 * ESTATE_COST), lots_due(current_tick()))
