"""How much goes into one transaction, and what happens when it fails."""

from collections.abc import Callable, Sequence

from django.conf import settings
from django.db.models import Model

from apps.game.operations.incidents import OUTAGES, set_aside_on_failure

# Given rows' ids, it is one transaction.
Work = Callable[[Sequence[int]], object]

# In zoos' hours: about what it takes to load and save one estate, and to play one bot's turn.
ESTATE_COST = 5
TURN_COST = 100


def batch_size(cost: int = 1) -> int:
    return max(1, int(settings.TICK_BATCH_SIZE) // cost)


def as_one_or_singly(
    model: type[Model],
    row_ids: Sequence[int],
    work: Work,
    tick: int,
    keep_lease: Callable[[], None] = lambda: None,
) -> None:
    """If the rows fail together, each is tried alone to find the culprit."""
    try:
        work(row_ids)
    except OUTAGES:
        raise
    except Exception:
        for row_id in row_ids:
            keep_lease()
            with set_aside_on_failure(model, row_id, tick):
                work([row_id])
