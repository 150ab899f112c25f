"""Notifications are written with what caused them, so nobody hears of what was undone."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from apps.core.rules.text import Message
from apps.notifications.models import Notification
from apps.notifications.operations.pushing import push_after_commit
from apps.notifications.rules.kinds import is_notification


class Notice(NamedTuple):
    user_id: int
    message: Message
    params: Mapping[str, Any]
    sender_id: int | None = None


def notify(user_id: int, message: Message, /, sender_id: int | None = None, **params: Any) -> None:
    notify_all([Notice(user_id, message, params, sender_id)])


def notify_all(notices: Sequence[Notice]) -> None:
    assert all(is_notification(notice.message) for notice in notices)
    written = Notification.objects.bulk_create(
        Notification(user_id=user_id, code=message.name, params=params, sender_id=sender_id)
        for user_id, message, params, sender_id in notices
    )
    push_after_commit(written)
