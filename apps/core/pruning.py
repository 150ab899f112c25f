"""Choosing the rows to forget, a few at a time, so that no backlog holds up a tick."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet, Window
from django.db.models.functions import RowNumber

# More than a player can add to one table in a minute, within the limit on actions.
_ROWS_A_MINUTE = 2000


def rows_at_once() -> int:
    """The most that one pruning takes from one owner, in one table."""
    return round(_ROWS_A_MINUTE * max(1, settings.TICK_SECONDS / 60))


def surplus(rows: QuerySet[Any], owner: str, kept: int = 0) -> list[int]:
    """The ids of each owner's rows beyond its newest `kept`. Past `rows_at_once`, they wait."""
    ranked = rows.annotate(rank=Window(RowNumber(), partition_by=owner, order_by="-pk"))
    beyond = ranked.filter(rank__gt=kept, rank__lte=kept + rows_at_once())
    return list(beyond.values_list("pk", flat=True))


def keep_latest(rows: QuerySet[Any], kept: int) -> None:
    """For one list, such as a conversation, which is trimmed each time that it grows."""
    rows.filter(pk__in=rows.order_by("-pk").values("pk")[kept:]).delete()
