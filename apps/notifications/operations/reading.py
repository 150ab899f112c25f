from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from apps.accounts.models import User
from apps.core.rules.text import Message
from apps.notifications.models import Notification
from apps.notifications.queries import notification_of, unread_of


def mark_read(user: User, notification_id: int) -> Notification:
    notification = notification_of(user.pk, notification_id)
    put_away(unread_of(user.pk).filter(pk=notification_id))
    return notification


def mark_all_read(user: User, up_to: int | None = None) -> None:
    """`up_to` is the newest that the player saw, so that one which came since stays unread."""
    unread = unread_of(user.pk)
    put_away(unread if up_to is None else unread.filter(pk__lte=up_to))


def mark_answered(news: Message, **which: Any) -> None:
    """What it asks for has been done from another screen: it is no longer counted or pushed."""
    put_away(Notification.objects.filter(code=news.name, read=False, **which))


@transaction.atomic
def put_away(rows: QuerySet[Notification], hidden: bool = False) -> None:
    """Mark them read. A locked row is being put away or deleted, and waiting could deadlock."""
    free = rows.select_for_update(skip_locked=True, of=["self"]).values_list("pk", flat=True)
    Notification.objects.filter(pk__in=list(free)).update(read=True, hidden=hidden)
