"""A frozen market: no animal or money changes hands, and every lot keeps the time it has left.

Bids stand, with their escrow. Whatever gives back to its owner stays possible: withdrawing a lot,
refusing a bid, retracting one that no longer binds, cancelling a wanted ad.
"""

from django.db import transaction
from django.db.models import F

from apps.core.rules.batches import batches_of
from apps.core.rules.refusals import Refusal
from apps.trade.models import Ad, Lot
from apps.trade.models.ads import HOLDS_ESCROW
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.lots import market_is_frozen
from apps.trade.rules import lots
from apps.trade.rules.messages import LotRefusal
from apps.world.models import World
from apps.world.operations.sites import locked_world
from apps.world.queries import the_world
from apps.zoo.models import Animal
from apps.zoo.operations.store import editing
from apps.zoo.rules.state import Whereabouts

_ZOOS_AT_ONCE = 200


def require_open_market() -> None:
    if market_is_frozen():
        raise Refusal(LotRefusal.MARKET_FROZEN)


def hold_lots(tick: int) -> None:
    """Push lots' and ads' deadlines along with the clock. Again for one tick, it does nothing."""
    if not market_is_frozen():
        return
    behind = World.objects.filter(lots_held_at__lt=tick)
    with transaction.atomic():
        for held_at in behind.select_for_update().values_list("lots_held_at", flat=True):
            ticks = tick - (held_at or 0)
            live = Lot.objects.filter(IS_LIVE)
            live.update(ends_at=F("ends_at") + ticks, due_at=F("due_at") + ticks)
            Ad.objects.filter(HOLDS_ESCROW).update(ends_at=F("ends_at") + ticks)
            World.objects.update(lots_held_at=tick)


@transaction.atomic
def thaw() -> bool:
    """False if the market was not frozen."""
    world = locked_world()
    hold_lots(world.tick)
    World.objects.update(frozen_at=None, lots_held_at=None)
    return world.frozen_at is not None


def give_babies_their_time_back() -> None:
    """Zoos' clocks ran on while their babies could not be sold."""
    world = the_world()
    if world.frozen_at is None:
        return
    babies = Animal.objects.filter(state=Whereabouts.FOR_SALE, baby=True, zoo__set_aside=False)
    zoo_ids = sorted(set(babies.values_list("zoo", flat=True)))
    for batch in batches_of(_ZOOS_AT_ONCE, zoo_ids):
        with editing(*batch) as edit:
            for estate in edit.estates.values():
                lots.reprieve_babies(estate, edit.tick - world.frozen_at)
