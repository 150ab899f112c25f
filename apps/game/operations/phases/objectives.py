"""Fixing the rewards of met objectives, so that none grows by being left unclaimed."""

from django.db.models import F, QuerySet

from apps.core.prepared import prepared
from apps.game.operations.incidents import set_aside_on_failure
from apps.game.operations.phases.base import Tick, share_of_zoos
from apps.objectives import operations
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo
from apps.zoo.operations.hours import RUNNING


def fix_rewards(tick: Tick) -> None:
    """Once a game day, for each zoo whose player came that day: no other can be holding out."""
    for zoo_id in _played_lately(tick.number):
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo_id, tick.number):
            operations.fix_rewards(zoo_id, tick.number)


@prepared
def _played_lately(tick: int) -> QuerySet[Zoo, int]:
    players = share_of_zoos(tick).filter(owner__isnull=False, **RUNNING)
    return players.filter(seen_at__gte=F("clock") - TICKS_A_DAY).values_list("pk", flat=True)
