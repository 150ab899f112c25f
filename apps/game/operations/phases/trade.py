"""Trucks, newborn lots, wanted ads and reference prices."""

from functools import partial

from apps.game.operations.incidents import set_aside_on_failure
from apps.game.operations.phases.base import Tick
from apps.trade.models import Delivery
from apps.trade.operations.ads import expire_ads
from apps.trade.operations.deliveries import deliver, dispatch_trucks
from apps.trade.operations.freeze import hold_lots
from apps.trade.operations.selling import list_newborns
from apps.trade.operations.settlement import move_reference_prices
from apps.trade.queries.ads import zoos_with_ads_due
from apps.trade.queries.lots import zoos_with_unlisted_babies
from apps.trade.queries.roads import deliveries_due, zoos_with_lots_to_fetch
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo


def unload_trucks(tick: Tick) -> None:
    for delivery in deliveries_due(tick.number):
        tick.lease.keep()
        with set_aside_on_failure(Delivery, delivery.pk, tick.number):
            deliver(delivery, tick.number)


def fetch_won_lots(tick: Tick) -> None:
    for zoo_id in zoos_with_lots_to_fetch():
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo_id, tick.number):
            dispatch_trucks(zoo_id, tick.number)


def run_market(tick: Tick) -> None:
    hold_lots(tick.number)
    tick.in_batches(Zoo, zoos_with_ads_due(tick.number), partial(expire_ads, tick=tick.number))
    for zoo_id in zoos_with_unlisted_babies():
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo_id, tick.number):
            list_newborns(zoo_id, tick.number)
    if tick.number % TICKS_A_DAY == 0:
        move_reference_prices(tick.content, tick.number)
