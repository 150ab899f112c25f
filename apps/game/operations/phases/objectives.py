"""Fixing the rewards of met objectives, so that none grows by being left unclaimed."""

from django.db.models import F, QuerySet

from apps.core.prepared import prepared
from apps.game.operations.phases.base import by_zoo, share_of_zoos
from apps.objectives.operations import fix_rewards
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo
from apps.zoo.operations.hours import RUNNING


@prepared
def _played_lately(tick: int) -> QuerySet[Zoo, int]:
    """Once a game day, each zoo whose player came that day: no other can be holding out."""
    players = share_of_zoos(tick).filter(owner__isnull=False, **RUNNING)
    came = players.filter(seen_at__gte=F("clock") - TICKS_A_DAY)
    return came.order_by("pk").values_list("pk", flat=True)


REWARDS = by_zoo(lambda tick: _played_lately(tick.number), fix_rewards)
