"""A zoo's ledger, day by day."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Case, Count, Max, Q, QuerySet, Sum, When

from apps.zoo.models import LedgerLine
from apps.zoo.rules.messages import ZooReason
from apps.zoo.rules.state import Currency

_BOOKED_AT_THE_CLOSE = ZooReason.TICKETS, ZooReason.GIFT_SHOPS, ZooReason.PARKING, ZooReason.UPKEEP


def ledger_of(zoo_id: int) -> QuerySet[LedgerLine]:
    return LedgerLine.objects.filter(zoo_id=zoo_id, currency=Currency.COINS)


class DayEnd(NamedTuple):
    """The last ledger line of one of a zoo's days."""

    line_id: int
    tick: int
    rolled_up: int


def day_ends(zoo_id: int, most: int) -> list[DayEnd]:
    """The latest first, back to where the ledger no longer tells days apart.

    They are found in the ledger, since a zoo closes at its own hour and a holiday stops its clock.
    """
    rolled_up = Q(params__has_key=LedgerLine.ROLLED_UP)
    rows = (
        ledger_of(zoo_id)
        .filter(Q(code__in=[reason.name for reason in _BOOKED_AT_THE_CLOSE]) | rolled_up)
        .values("tick")
        .annotate(line_id=Max("pk"), rolled_up=Count("pk", filter=rolled_up))
        .order_by("-tick")
    )
    ends = []
    for row in rows[:most]:
        ends.append(DayEnd(**row))
        if row["rolled_up"]:
            break
    return ends


class Turnover(NamedTuple):
    days_ago: int
    code: str
    earned: int
    spent: int


def turnover_after(zoo_id: int, line_id: int, ends: Sequence[DayEnd]) -> list[Turnover]:
    """By reason, and by how many of the `ends` have come since."""
    days = (When(pk__gt=end.line_id, then=days_ago) for days_ago, end in enumerate(ends))
    rows = (
        ledger_of(zoo_id)
        .filter(pk__gt=line_id)
        .annotate(days_ago=Case(*days, default=len(ends)))
        .values("days_ago", "code")
        .annotate(
            earned=Sum("amount", filter=Q(amount__gt=0), default=0),
            spent=Sum("amount", filter=Q(amount__lt=0), default=0),
        )
        .order_by()
    )
    return [Turnover(row["days_ago"], row["code"], row["earned"], -row["spent"]) for row in rows]
