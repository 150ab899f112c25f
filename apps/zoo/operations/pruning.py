"""Keeping journals and ledgers to a bounded length. Call these under the zoos' locks."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from django.db.models import OuterRef, QuerySet, Subquery

from apps.core.bulk import delete_rows, update_rows
from apps.core.pruning import rows_at_once
from apps.zoo.models import JournalEntry, LedgerLine, Zoo

R = TypeVar("R", JournalEntry, LedgerLine)

# How many more than `kept` the recent days may hold. Only a script writes so many.
SPARE_LINES = 1000


def trim_journals(zoo_ids: Sequence[int], kept: int, before_tick: int) -> None:
    old = [lines.filter(tick__lt=before_tick) for lines in _beyond(JournalEntry, zoo_ids, kept)]
    for lines in *old, *_beyond(JournalEntry, zoo_ids, kept + SPARE_LINES):
        JournalEntry.objects.filter(pk__in=lines.order_by("pk")[: rows_at_once()]).delete()


def roll_up_ledgers(zoo_ids: Sequence[int], kept: int, before_tick: int) -> None:
    """Old lines become one for each reason and currency, so every sum stays the same.

    A flood of recent ones is summed tick by tick, so each day's accounts stay the same too.
    """
    _merge(
        (z.filter(tick__lt=before_tick).order_by("pk") for z in _beyond(LedgerLine, zoo_ids, kept)),
        alike=lambda line: (line.code, line.currency),
        params={LedgerLine.ROLLED_UP: True},
    )
    flooded = _beyond(LedgerLine, zoo_ids, kept + SPARE_LINES)
    _merge(
        (lines.filter(tick__gte=before_tick).order_by("-pk") for lines in flooded),
        alike=lambda line: (line.code, line.currency, line.tick, line.amount > 0),
        params={},
    )


def _merge(
    ledgers: Iterable[QuerySet[LedgerLine]],
    alike: Callable[[Any], Hashable],
    params: dict[str, bool],
) -> None:
    """The newest of the lines that are alike takes their total, and these `params`."""
    totals, spare = [], []
    for ledger in ledgers:
        groups: dict[Hashable, dict[int, int]] = defaultdict(dict)
        lines = ledger.values_list("id", "code", "currency", "tick", "amount", named=True)
        for line in lines[: rows_at_once()]:
            groups[alike(line)][line.id] = line.amount
        for amounts in groups.values():
            *earlier, newest = sorted(amounts)
            if earlier:
                totals.append((newest, sum(amounts.values()), params))
                spare += earlier
    update_rows(LedgerLine, ["amount", "params"], totals)
    delete_rows(LedgerLine, spare)


def _beyond(model: type[R], zoo_ids: Sequence[int], kept: int) -> list[QuerySet[R]]:
    """For each zoo that has some, the lines that are not among its newest."""
    newest_first = model.objects.filter(zoo=OuterRef("pk")).order_by("-pk").values("pk")
    edges = Zoo.objects.filter(pk__in=zoo_ids).values_list(
        "pk", Subquery(newest_first[kept : kept + 1])
    )
    return [
        model.objects.filter(zoo=zoo_id, pk__lte=edge) for zoo_id, edge in edges if edge is not None
    ]
