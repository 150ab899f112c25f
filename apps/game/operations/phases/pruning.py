"""What keeps the database from growing with the world's age, or at one player's wish."""

from collections.abc import Sequence
from functools import partial

from django.conf import settings
from django.db import transaction

from apps.game.operations.phases.base import Tick
from apps.lifecycle import registry
from apps.lifecycle.steps import Pruning
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Store

TICKS_BETWEEN_PRUNINGS = 10 * TICKS_A_DAY
ACTIONS_BETWEEN_PRUNINGS = 200


def prune(tick: Tick) -> None:
    if tick.number % TICKS_A_DAY == 0:
        registry.expire()
    if settings.KEPT_LINES:
        busy = Zoo.objects.filter(actions_since_pruning__gte=ACTIONS_BETWEEN_PRUNINGS)
        zoos = (tick.share_of_zoos(every=TICKS_BETWEEN_PRUNINGS) | busy).filter(set_aside=False)
        tick.in_batches(Zoo, list(zoos.values_list("pk", flat=True)), partial(_prune, tick))


@transaction.atomic
def _prune(tick: Tick, zoo_ids: Sequence[int]) -> None:
    Store().lock(zoo_ids)
    registry.prune(Pruning(zoo_ids, tick.content, tick.number))
    Zoo.objects.filter(pk__in=zoo_ids, actions_since_pruning__gt=0).update(actions_since_pruning=0)
