"""Friendship takes both. What is already so can be asked for again, and changes nothing."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.notifications.operations.reading import mark_answered
from apps.social.models import Friendship
from apps.social.operations.conduct import use_rate
from apps.social.operations.meeting import meeting
from apps.social.operations.telling import news_from, tell
from apps.social.queries.friends import relation_to
from apps.social.queries.ties import player_at, player_named
from apps.social.rules.content import SocialTuning
from apps.social.rules.friends import FriendNews, FriendRefusal, Relation
from apps.social.rules.texts import Rate
from apps.zoo.models import Zoo

# Whoever asks the same player again within this time does so in silence.
QUIET_TIME = timedelta(days=7)


class Asked(NamedTuple):
    zoo: Zoo
    relation: Relation


def ask(zoo_id: int, name: str) -> Asked:
    """Asking a player who has asked accepts their request."""
    other = player_named(zoo_id, name)
    if other.pk == zoo_id:
        raise Refusal(FriendRefusal.OWN_FRIEND)
    with meeting(zoo_id, other) as (zoo, edit):
        match relation_to(zoo_id, other.pk):
            case Relation.NONE:
                _send_request(zoo, other, edit.content)
            case Relation.RECEIVED:
                _befriend(zoo, other, edit.content)
        return Asked(other, relation_to(zoo_id, other.pk))


def accept(zoo_id: int, site_id: int) -> Zoo:
    other = player_at(zoo_id, site_id)
    with meeting(zoo_id, other) as (zoo, edit):
        relation = relation_to(zoo_id, other.pk)
        if relation == Relation.RECEIVED:
            _befriend(zoo, other, edit.content)
        elif relation != Relation.FRIENDS:
            raise Refusal(FriendRefusal.NO_FRIEND_REQUEST)
    return other


def decline(zoo_id: int, site_id: int) -> None:
    """The other player is not told."""
    _drop_request(zoo_id, site_id, Relation.RECEIVED)


def cancel(zoo_id: int, site_id: int) -> None:
    _drop_request(zoo_id, site_id, Relation.SENT)


def unfriend(zoo_id: int, site_id: int) -> None:
    other = player_at(zoo_id, site_id)
    with meeting(zoo_id, other):
        _between(zoo_id, other.pk).filter(mutual=True).delete()


def _send_request(zoo: Zoo, other: Zoo, content: Catalogue) -> None:
    _require_room(zoo, content)
    use_rate(zoo.pk, content, Rate.REQUESTS)
    Friendship.objects.create(zoo=zoo, other=other)
    told = news_from(zoo, other).filter(
        code=FriendNews.FRIEND_REQUEST.name, created_at__gt=timezone.now() - QUIET_TIME
    )
    if not told.exists():
        tell(zoo, other, FriendNews.FRIEND_REQUEST)


def _befriend(zoo: Zoo, other: Zoo, content: Catalogue) -> None:
    """The other's request has kept a place on their side."""
    _require_room(zoo, content)
    Friendship.objects.create(zoo=zoo, other=other)
    _between(zoo.pk, other.pk).update(mutual=True)
    mark_answered(FriendNews.FRIEND_REQUEST, user=zoo.owner_id, sender=other.owner_id)
    tell(zoo, other, FriendNews.FRIEND_ACCEPTED)


def _drop_request(zoo_id: int, site_id: int, dropped: Relation) -> None:
    """A button from before the two became friends must not part them."""
    other = player_at(zoo_id, site_id)
    with meeting(zoo_id, other):
        relation = relation_to(zoo_id, other.pk)
        if relation == Relation.FRIENDS:
            raise Refusal(FriendRefusal.ALREADY_FRIENDS, player=str(other.owner))
        if relation == dropped:
            _between(zoo_id, other.pk).delete()
            mark_answered(FriendNews.FRIEND_REQUEST, user__zoo=zoo_id, sender=other.owner_id)


def _require_room(zoo: Zoo, content: Catalogue) -> None:
    most = content.one(SocialTuning).most_friends
    if Friendship.objects.filter(zoo=zoo).count() >= most:
        raise Refusal(FriendRefusal.TOO_MANY_FRIENDS, most=most)


def _between(zoo_id: int, other_id: int) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(zoo=zoo_id, other=other_id) | Q(zoo=other_id, other=zoo_id))
