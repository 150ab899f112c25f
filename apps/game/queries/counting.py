from typing import Any

from django.db.models import Count, Func, IntegerField, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Cast, Coalesce

from apps.trade.models import Bygones


def count_of(rows: QuerySet[Any]) -> Subquery:
    """How many there are, as a column of another query."""
    count = Func("pk", function=Count.function, output_field=IntegerField())
    return Subquery(rows.order_by().values(count=count))


def pruned(column: str) -> Subquery:
    """One of the counts in `Bygones`, over every species, as a column of a query on zoos."""
    total = Cast(Coalesce(Func(column, function=Sum.function), 0), IntegerField())
    return Subquery(Bygones.objects.filter(zoo=OuterRef("pk")).order_by().values(total=total))
