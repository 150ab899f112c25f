"""Notifications are written with what caused them, so nobody hears of what was undone."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from apps.core.rules.text import Message
from apps.notifications.models import Notification
from apps.notifications.operations.reading import mark_answered, put_away
from apps.notifications.queries import silences_of
from apps.notifications.rules.kinds import IN_HERDS, registered

_actor: ContextVar[int | None] = ContextVar("actor", default=None)


class Notice(NamedTuple):
    user_id: int
    message: Message
    params: Mapping[str, Any]
    sender_id: int | None = None


@contextmanager
def caused_by(user_id: int) -> Iterator[None]:
    """Around a player's action. They see what it does, so it reaches their inbox as read."""
    token = _actor.set(user_id)
    try:
        yield
    finally:
        _actor.reset(token)


def actor_answers(news: Message, **which: Any) -> None:
    """As `mark_answered`, for the player whose action this is. A bot's costs no query."""
    if user_id := _actor.get():
        mark_answered(news, user=user_id, **which)


def notify(user_id: int, message: Message, /, sender_id: int | None = None, **params: Any) -> None:
    notify_all([Notice(user_id, message, params, sender_id)])


def notify_all(notices: Sequence[Notice]) -> None:
    silences, rows = silences_of({notice.user_id for notice in notices}), []
    for (user_id, message, params, sender_id), others in _gathered(notices):
        hidden = (user_id, registered(message.name).kind.name) in silences
        rows.append(
            Notification(
                user_id=user_id,
                code=message.name,
                params=params,
                sender_id=sender_id,
                others=others,
                read=hidden or user_id == _actor.get(),
                hidden=hidden,
            )
        )
    _hide_repeats([row for row in rows if row.sender_id and not row.read])
    Notification.objects.bulk_create(rows)


def _gathered(notices: Sequence[Notice]) -> Iterator[tuple[Notice, int]]:
    """Each with the number of others that it stands for."""
    counts = Counter((notice.user_id, notice.message) for notice in notices)
    for notice in notices:
        if registered(notice.message.name).kind not in IN_HERDS:
            yield notice, 0
        elif count := counts.pop((notice.user_id, notice.message), 0):
            yield notice, count - 1


def _hide_repeats(rows: Sequence[Notification]) -> None:
    """Ten messages from one friend leave one line unread."""
    if not rows:
        return
    said = [(row.user_id, row.sender_id, row.code, row.params) for row in rows]
    unread = Notification.objects.filter(
        user__in={row.user_id for row in rows},
        sender__in={row.sender_id for row in rows},
        read=False,
    ).values_list("pk", "user", "sender", "code", "params")
    repeated = [earlier[0] for earlier in unread if earlier[1:] in said]
    put_away(Notification.objects.filter(pk__in=repeated), hidden=True)
