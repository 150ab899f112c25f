from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from django.conf import settings
from django.db.models import F, Model, QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.batches import batches_of
from apps.game.operations.incidents import OUTAGES, set_aside_on_failure
from apps.world.operations.lease import Lease
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo

T = TypeVar("T")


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

    def share_of_zoos(self, every: int = TICKS_A_DAY) -> QuerySet[Zoo]:
        """Those whose turn it is for what happens once in so many ticks."""
        return Zoo.objects.alias(turn=(F("serial") + self.number) % every).filter(turn=0)

    def in_batches(
        self, model: type[Model], row_ids: Sequence[int], work: Callable[[Sequence[int]], object]
    ) -> None:
        """`work` is one transaction. If it fails, it is tried row by row to find the culprit."""
        for batch in batched(row_ids):
            self.lease.keep()
            try:
                work(batch)
            except OUTAGES:
                raise
            except Exception:
                for row_id in batch:
                    self.lease.keep()
                    with set_aside_on_failure(model, row_id, self.number):
                        work([row_id])


@dataclass(frozen=True)
class BatchedPhase:
    """A phase in batches, each a list of JSON values. Their order changes nothing."""

    divide: Callable[[Tick], Sequence[Sequence[Any]]]
    work: Callable[[Tick, Sequence[Any]], None]


Phase = BatchedPhase | Callable[[Tick], None]


def batched(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return batches_of(settings.TICK_BATCH_SIZE, items)
