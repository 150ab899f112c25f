from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet, Subquery

from apps.core.rules.refusals import NotFound
from apps.notifications.models import Notification, Silence
from apps.notifications.rules.kinds import Kind


class InboxState(NamedTuple):
    """It changes with each notification, hidden ones too, and when one is read."""

    latest_id: int
    unread: int


def inbox_state_of(user: Any) -> tuple[Subquery, Subquery]:
    """An `InboxState` as columns of another query. Each is null in place of 0."""
    rows = Notification.objects.filter(user=user)
    unread = rows.filter(read=False).values("user").annotate(count=Count("*"))
    return Subquery(rows.order_by("-pk").values("pk")[:1]), Subquery(unread.values("count"))


def inbox_of(user_id: int) -> QuerySet[Notification]:
    return Notification.objects.filter(user=user_id, hidden=False).order_by("-pk")


def unread_of(user_id: int) -> QuerySet[Notification]:
    return inbox_of(user_id).filter(read=False)


def notification_of(user_id: int, notification_id: int) -> Notification:
    """Hidden or not: it may have been replaced since its toast or its push."""
    if found := Notification.objects.filter(user=user_id, pk=notification_id).first():
        return found
    raise NotFound


def silences_of(user_ids: Iterable[int]) -> set[tuple[int, str]]:
    """Each player with the name of each kind that they turned off."""
    return set(Silence.objects.filter(user__in=user_ids).values_list("user", "kind"))


def kinds_of(user_id: int) -> dict[Kind, bool]:
    """Whether each is on."""
    silences = silences_of([user_id])
    return {kind: (user_id, kind.name) not in silences for kind in Kind}
