from typing import Any

from django.db.models import Count, Func, IntegerField, QuerySet, Subquery


def count_of(rows: QuerySet[Any]) -> Subquery:
    """How many there are, as a column of another query."""
    count = Func("pk", function=Count.function, output_field=IntegerField())
    return Subquery(rows.order_by().values(count=count))
