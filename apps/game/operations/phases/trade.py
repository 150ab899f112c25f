"""Trucks, wanted ads, newborn lots and reference prices."""

from collections.abc import Sequence

from apps.core.rules.batches import independent_batches
from apps.game.operations.batches import ESTATE_COST, batch_size
from apps.game.operations.phases.base import BatchedPhase, Tick, by_zoo
from apps.trade.models import Delivery
from apps.trade.operations.ads import expire_ads
from apps.trade.operations.deliveries import deliver, dispatch_trucks
from apps.trade.operations.selling import list_newborns
from apps.trade.operations.settlement import move_reference_prices
from apps.trade.queries.ads import zoos_with_ads_due
from apps.trade.queries.lots import market_is_frozen, zoos_with_unlisted_babies
from apps.trade.queries.roads import deliveries_due, zoos_with_lots_to_fetch
from apps.world.rules.calendar import TICKS_A_DAY


def _divide_deliveries(tick: Tick) -> list[list[int]]:
    """Those to one zoo compete for its room, so they stay together."""
    due = {delivery_id: [zoo_id] for delivery_id, zoo_id in deliveries_due(tick.number)}
    return independent_batches(batch_size(ESTATE_COST), due)


def _unload_trucks(tick: Tick, delivery_ids: Sequence[int]) -> None:
    tick.as_one_or_singly(Delivery, delivery_ids, lambda some: deliver(some, tick.number))


def _unless_frozen(phase: BatchedPhase) -> BatchedPhase:
    """The market may have been frozen while a batch waited for a worker."""

    def work(tick: Tick, zoo_ids: Sequence[int]) -> None:
        if not market_is_frozen():
            phase.work(tick, zoo_ids)

    return BatchedPhase(phase.divide, work)


DELIVERIES = BatchedPhase(_divide_deliveries, _unload_trucks)
PICKUPS = by_zoo(lambda tick: zoos_with_lots_to_fetch(), dispatch_trucks)
ADS = _unless_frozen(by_zoo(lambda tick: zoos_with_ads_due(tick.number), expire_ads))
NEWBORNS = _unless_frozen(by_zoo(lambda tick: zoos_with_unlisted_babies(), list_newborns))


def move_prices(tick: Tick) -> None:
    if tick.number % TICKS_A_DAY == 0:
        move_reference_prices(tick.content, tick.number)
