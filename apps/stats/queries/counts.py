from typing import Any

from django.db.models import Count, Func, IntegerField, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Cast, Coalesce

from apps.trade.models import PrunedTotals, Sale
from apps.zoo.models import Animal


def count_of(rows: QuerySet[Any]) -> Subquery:
    """How many there are, as a column of another query."""
    count = Func("pk", function=Count.function, output_field=IntegerField())
    return Subquery(rows.order_by().values(count=count))


def pruned(column: str) -> Subquery:
    """One of the counts in `PrunedTotals`, over every species, as a column of a query on zoos."""
    total = Cast(Coalesce(Func(column, function=Sum.function), 0), IntegerField())
    return Subquery(PrunedTotals.objects.filter(zoo=OuterRef("pk")).order_by().values(total=total))


def species_ever_kept(zoo_id: int) -> set[str]:
    """An animal sold to another zoo is that zoo's row now, so its sale stands for it."""
    kept = Animal.objects.filter(zoo_id=zoo_id).order_by().values_list("species", flat=True)
    sold = Sale.objects.filter(seller_id=zoo_id).order_by().values_list("species", flat=True)
    pruned = PrunedTotals.objects.filter(zoo_id=zoo_id).values_list("species", flat=True)
    return set(kept.union(sold, pruned))
