from datetime import datetime, timedelta
from typing import Any

from django.db.models import Model, Q, QuerySet
from django.utils import timezone

from apps.core.bulk import delete_rows
from apps.core.pruning import surplus
from apps.lifecycle.answers import Delete, Keep
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Pruning, Sections, ZooChange
from apps.social.lifecycle.base import PlayerTables
from apps.social.models import GuestbookEntry, PrivateMessage, Report
from apps.social.models.reports import Subject
from apps.social.rules.conversations import KEPT_IN_ALL, MESSAGE_DAYS_KEPT
from apps.social.rules.reports import CLOSED_DAYS_KEPT
from apps.zoo.models import Zoo


@register
class PrivateMessages(PlayerTables):
    tables = (PrivateMessage,)
    erasing = Delete()

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        return PrivateMessage.objects.filter(Q(sender=owner_id) | Q(recipient=owner_id))

    def downloading(self, zoo: Zoo) -> Sections:
        rows = self.rows(PrivateMessage, zoo.pk).order_by("pk")
        return {"messages": _exchanges(rows, "sender", "recipient", "text")}

    def pruning(self, pruning: Pruning) -> None:
        sent = PrivateMessage.objects.filter(sender__in=pruning.zoo_ids)
        delete_rows(PrivateMessage, surplus(sent, "sender", kept=KEPT_IN_ALL))

    def expiring(self) -> None:
        PrivateMessage.objects.filter(created_at__lt=_days_ago(MESSAGE_DAYS_KEPT)).delete()


@register
class GuestbookEntries(PlayerTables):
    tables = (GuestbookEntry,)
    erasing = Delete()
    pruning = expiring = Keep("Each new entry pushes the oldest out of a full book.")

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        return GuestbookEntry.objects.filter(Q(host=owner_id) | Q(guest=owner_id))

    def downloading(self, zoo: Zoo) -> Sections:
        rows = self.rows(GuestbookEntry, zoo.pk).order_by("pk")
        return {"guestbooks": _exchanges(rows, "guest", "host", "stamp", "text")}


@register
class Reports(PlayerTables):
    tables = (Report,)
    owner = "reporter"
    pruning = Keep("Few can wait at once, and closed ones expire.")

    def erasing(self, change: ZooChange) -> None:
        _leave_reports(change.zoo_id)

    def downloading(self, zoo: Zoo) -> Sections:
        """Not the copies, nor any report about them, which would give its reporter away."""
        made = self.rows(Report, zoo.pk).order_by("pk")
        return {"reports": list(made.values("created_at", "subject", "note", "outcome"))}

    def expiring(self) -> None:
        Report.objects.filter(closed_at__lt=_days_ago(CLOSED_DAYS_KEPT)).delete()


def erase_texts(zoo_id: int) -> None:
    """For a zoo that cannot be loaded, and so cannot go through the steps of an erasure."""
    PrivateMessages().delete(zoo_id)
    GuestbookEntries().delete(zoo_id)
    _leave_reports(zoo_id)


def _leave_reports(zoo_id: int) -> None:
    """A player's words go with them. What they reported is still for operators to read."""
    about = Report.objects.filter(author=zoo_id)
    # A club outlasts whoever answered for its name.
    about.exclude(subject=Subject.CLUB).delete()
    about.update(author=None)
    Report.objects.filter(reporter=zoo_id).update(reporter=None, note="")


def _exchanges(rows: QuerySet[Any], writer: str, reader: str, *columns: str) -> list[Sections]:
    names = f"{writer}__owner__username", f"{reader}__owner__username"
    keys = "from", "to", "created_at", *columns
    values = rows.values_list(*names, "created_at", *columns)
    return [dict(zip(keys, row, strict=True)) for row in values]


def _days_ago(days: int) -> datetime:
    return timezone.now() - timedelta(days=days)
