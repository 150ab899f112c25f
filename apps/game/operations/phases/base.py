from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import F, Model, QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.batches import batches_of
from apps.game.operations.batches import ESTATE_COST, Work, as_one_or_singly, batch_size
from apps.world.operations.lease import Lease
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo


@dataclass(frozen=True)
class Tick:
    number: int
    content: Catalogue
    seed: int
    secret: str
    lease: Lease

    @cached_property
    def sky(self) -> Sky:
        return Sky(self.content, self.seed, self.number)

    def as_one_or_singly(self, model: type[Model], row_ids: Sequence[int], work: Work) -> None:
        as_one_or_singly(model, row_ids, work, self.number, self.lease.keep)


@dataclass(frozen=True)
class BatchedPhase:
    """A phase in batches, each a list of JSON values. Their order changes nothing."""

    divide: Callable[[Tick], Sequence[Sequence[Any]]]
    work: Callable[[Tick, Sequence[Any]], None]


Phase = BatchedPhase | Callable[[Tick], None]


def share_of_zoos(tick: int, every: int = TICKS_A_DAY) -> QuerySet[Zoo]:
    """Those whose turn it is for what happens once in so many ticks."""
    return Zoo.objects.alias(turn=(F("serial") + tick) % every).filter(turn=0)


def by_zoo(
    due: Callable[[Tick], Sequence[int]], work: Callable[[Sequence[int], int], object]
) -> BatchedPhase:
    """`work` takes some of the zoos that are due and the tick's number, in one transaction."""

    def run(tick: Tick, zoo_ids: Sequence[int]) -> None:
        tick.as_one_or_singly(Zoo, zoo_ids, lambda some: work(some, tick.number))

    return BatchedPhase(lambda tick: list(batches_of(batch_size(ESTATE_COST), due(tick))), run)
