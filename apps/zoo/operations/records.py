"""Keeping journals and ledgers to a bounded length. Call these under the zoos' locks."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

from django.db.models import OuterRef, QuerySet, Subquery

from apps.core.bulk import delete_rows, update_rows
from apps.zoo.models import JournalEntry, LedgerLine, Zoo

R = TypeVar("R", JournalEntry, LedgerLine)


def trim_journals(zoo_ids: Sequence[int], kept: int, before_tick: int) -> None:
    for old in _beyond(JournalEntry, zoo_ids, kept, before_tick):
        old.delete()


def roll_up_ledgers(zoo_ids: Sequence[int], kept: int, before_tick: int) -> None:
    """Old lines become one for each reason and currency, so every sum stays the same."""
    totals, spare = [], []
    for old in _beyond(LedgerLine, zoo_ids, kept, before_tick):
        groups: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        for pk, code, currency, amount in old.values_list("pk", "code", "currency", "amount"):
            groups[code, currency][pk] = amount
        for amounts in groups.values():
            *earlier, newest = sorted(amounts)
            if earlier:
                totals.append((newest, sum(amounts.values()), {LedgerLine.ROLLED_UP: True}))
                spare += earlier
    update_rows(LedgerLine, ["amount", "params"], totals)
    delete_rows(LedgerLine, spare)


def _beyond(
    model: type[R], zoo_ids: Sequence[int], kept: int, before_tick: int
) -> list[QuerySet[R]]:
    """For each zoo that has some, the old lines that are not among its newest."""
    newest_first = model.objects.filter(zoo=OuterRef("pk")).order_by("-pk").values("pk")
    edges = Zoo.objects.filter(pk__in=zoo_ids).values_list(
        "pk", Subquery(newest_first[kept : kept + 1])
    )
    return [
        model.objects.filter(zoo=zoo_id, pk__lte=edge, tick__lt=before_tick)
        for zoo_id, edge in edges
        if edge is not None
    ]
