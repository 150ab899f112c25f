from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse
from django_stubs_ext import WithAnnotations

from apps.content.rules.catalogue import Catalogue
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.social.models import GuestbookEntry
from apps.social.queries.guestbooks import Words, entries_of
from apps.social.rules.guestbooks import Stamp
from apps.wording.formats import local
from apps.zoo.models import Zoo

_ON_A_VISIT = 3


@dataclass(frozen=True)
class Print:
    """A stamp, for `social/guestbook/stamp.html`."""

    key: str
    name: str
    ink: str
    portrait: art.Portrait


@dataclass(frozen=True)
class Line:
    """`words` are those that the reader may see."""

    entry: GuestbookEntry
    stamp: Print
    words: str
    own: bool
    remove: Action | None


@dataclass(frozen=True)
class Glimpse:
    url: str
    lines: list[Line]


def print_of(content: Catalogue, stamp: Stamp) -> Print:
    portrait = art.portrait(content, stamp.sprite, art.FACING_US)
    return Print(stamp.key, local(stamp.name), stamp.ink, portrait)


def lines_of(
    player: PageContext, entries: Iterable[WithAnnotations[GuestbookEntry, Words]]
) -> list[Line]:
    content, reader = player.content, player.zoo.pk
    return [
        Line(
            entry,
            print_of(content, content.get(Stamp, entry.stamp)),
            entry.words,
            entry.guest_id == reader,
            player.action(reverse("remove_entry", args=[entry.pk]))
            if reader in (entry.host_id, entry.guest_id)
            else None,
        )
        for entry in entries
    ]


def glimpse(player: PageContext, host: Zoo) -> Glimpse:
    """The latest entries, for a player who may visit."""
    latest = entries_of(host.pk, player.zoo.pk)[:_ON_A_VISIT]
    return Glimpse(reverse("guestbook", args=[host.site_id]), lines_of(player, latest))
