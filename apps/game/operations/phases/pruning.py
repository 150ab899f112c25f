"""What keeps the database from growing with the world's age, or at one player's wish."""

from collections.abc import Sequence
from functools import partial

from django.conf import settings
from django.db import transaction

from apps.core.rules.batches import batches_of
from apps.game.operations.batches import ESTATE_COST, batch_size
from apps.game.operations.phases.base import Tick, share_of_zoos
from apps.lifecycle import registry
from apps.lifecycle.steps import Pruning
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Store

TICKS_BETWEEN_PRUNINGS = 10 * TICKS_A_DAY
ACTIONS_BETWEEN_PRUNINGS = 200


def divide(tick: Tick) -> list[Sequence[int]]:
    if not settings.KEPT_LINES:
        return []
    busy = Zoo.objects.filter(actions_since_pruning__gte=ACTIONS_BETWEEN_PRUNINGS)
    zoos = (share_of_zoos(tick.number, TICKS_BETWEEN_PRUNINGS) | busy).filter(set_aside=False)
    zoo_ids = list(zoos.order_by("pk").values_list("pk", flat=True))
    return list(batches_of(batch_size(ESTATE_COST), zoo_ids))


def prune(tick: Tick, zoo_ids: Sequence[int]) -> None:
    tick.as_one_or_singly(Zoo, zoo_ids, partial(_prune, tick))


def expire(tick: Tick) -> None:
    if tick.number % TICKS_A_DAY == 0:
        registry.expire()


@transaction.atomic
def _prune(tick: Tick, zoo_ids: Sequence[int]) -> None:
    Store().lock(zoo_ids)
    registry.prune(Pruning(zoo_ids, tick.content, tick.number))
    Zoo.objects.filter(pk__in=zoo_ids, actions_since_pruning__gt=0).update(actions_since_pruning=0)
