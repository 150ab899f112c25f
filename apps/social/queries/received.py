"""The texts that have reached a player. Those from before a block stay, to be reported."""

from typing import Any, NamedTuple

from django.db.models import Exists, F, Model, OuterRef, Q, QuerySet

from apps.social.models import Block, BoardPost, GuestbookEntry, PrivateMessage
from apps.social.models.reports import Subject


class Source(NamedTuple):
    """A table of texts, and the lookups that lead from a row to its writer and its readers."""

    table: type[Model]
    writer: str
    reader: str


SOURCES: dict[str, Source] = {
    Subject.MESSAGE: Source(PrivateMessage, "sender", "recipient"),
    Subject.ENTRY: Source(GuestbookEntry, "guest", "host"),
    Subject.POST: Source(BoardPost, "author", "club__members__zoo"),
}


def received(zoo_id: int, subject: str) -> QuerySet[Any]:
    """Newest first. Each has a `writer`, with their `player` name and their zoo's `site`."""
    table, writer, reader = SOURCES[subject]
    # Clubmates go on writing on one board after a block.
    either_way = Q(zoo=zoo_id, other=OuterRef(writer)) | Q(zoo=OuterRef(writer), other=zoo_id)
    earlier_block = Block.objects.filter(either_way, created_at__lt=OuterRef("created_at"))
    found: QuerySet[Any] = (
        table._default_manager.filter(~Exists(earlier_block), **{reader: zoo_id})
        .annotate(
            writer=F(writer), player=F(f"{writer}__owner__username"), site=F(f"{writer}__site")
        )
        .exclude(writer=zoo_id)
        .exclude(text="")
        .order_by("-pk")
    )
    return found
