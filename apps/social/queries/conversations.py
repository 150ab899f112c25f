"""Private messages, as one of their two players may read them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Case, Count, F, Max, Q, QuerySet, When

from apps.social.models import PrivateMessage
from apps.social.queries.ties import hidden_from
from apps.zoo.models import Zoo


class Conversation(NamedTuple):
    other: Zoo
    latest: PrivateMessage
    unread: int


def messages_between(zoo_id: int, other_id: int) -> QuerySet[PrivateMessage]:
    """Newest first."""
    either_way = Q(sender=zoo_id, recipient=other_id) | Q(sender=other_id, recipient=zoo_id)
    return PrivateMessage.objects.filter(either_way).order_by("-pk")


def unread_by(zoo_id: int) -> QuerySet[PrivateMessage]:
    unread = PrivateMessage.objects.filter(recipient=zoo_id, read=False)
    return unread.exclude(sender__in=hidden_from(zoo_id))


def conversation_rows(zoo_id: int) -> QuerySet[PrivateMessage, Any]:
    """The latest first. Give a page of them to `conversations`."""
    return (
        PrivateMessage.objects.filter(Q(sender=zoo_id) | Q(recipient=zoo_id))
        .annotate(other=Case(When(sender=zoo_id, then=F("recipient")), default=F("sender")))
        .exclude(other__in=hidden_from(zoo_id))
        .values("other")
        .annotate(latest=Max("pk"), unread=Count("pk", filter=Q(recipient=zoo_id, read=False)))
        .order_by("-latest")
    )


def conversations(rows: Iterable[dict[str, Any]]) -> list[Conversation]:
    by_latest = {row["latest"]: row for row in rows}
    latest = PrivateMessage.objects.filter(pk__in=by_latest).order_by("-pk")
    found = []
    for message in latest.select_related(
        "sender__owner", "sender__site", "recipient__owner", "recipient__site"
    ):
        row = by_latest[message.pk]
        other = message.sender if message.sender_id == row["other"] else message.recipient
        found.append(Conversation(other, message, row["unread"]))
    return found
