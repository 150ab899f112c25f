from typing import TypedDict

from django.db.models import Case, Exists, F, Q, QuerySet, TextField, Value, When
from django_stubs_ext import WithAnnotations

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.social.models import GuestbookEntry
from apps.social.queries.ties import friends_of, hidden_from, player_at
from apps.social.queries.visits import require_visit
from apps.zoo.models import Zoo


class Words(TypedDict):
    words: str


def host_at(zoo: Zoo, content: Catalogue, site_id: int) -> Zoo:
    """A player whose guestbook this one may open."""
    host = player_at(zoo.pk, site_id)
    require_visit(zoo, content, host)
    return host


def entries_of(host_id: int, reader_id: int) -> QuerySet[WithAnnotations[GuestbookEntry, Words]]:
    """Newest first. Show `words`, never `text`: it is for the host, their friends and its guest."""
    is_friend = Exists(friends_of(host_id).filter(other=reader_id))
    may_read = Q(host=reader_id) | Q(guest=reader_id) | is_friend
    words = Case(When(may_read, then=F("text")), default=Value(""), output_field=TextField())
    return (
        GuestbookEntry.objects.filter(host=host_id)
        .exclude(guest__in=hidden_from(host_id))
        .exclude(guest__in=hidden_from(reader_id))
        .annotate(words=words)
        .select_related("guest__owner", "guest__site")
        .order_by("-pk")
    )


def removable_by(zoo_id: int, entry_id: int) -> GuestbookEntry:
    own = GuestbookEntry.objects.filter(Q(host=zoo_id) | Q(guest=zoo_id), pk=entry_id)
    if entry := own.select_related("guest__owner").first():
        return entry
    raise NotFound
