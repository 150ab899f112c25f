"""Who is tied to a zoo. Each queryset gives zoos' ids, to list or to use as a subquery."""

from typing import Any

from django.db.models import Q, QuerySet

from apps.accounts.models import User
from apps.core.rules.refusals import NotFound
from apps.social.models import Block, Friendship, Member
from apps.zoo.models import Zoo

ZooIds = QuerySet[Any, int]


def friends_of(zoo_id: int) -> ZooIds:
    return Friendship.objects.filter(zoo=zoo_id, mutual=True).values_list("other", flat=True)


def hidden_from(zoo_id: int) -> ZooIds:
    """Those that it has blocked, and those that have blocked it."""
    blocked = Block.objects.filter(zoo=zoo_id).values_list("other", flat=True)
    return blocked.union(Block.objects.filter(other=zoo_id).values_list("zoo", flat=True))


def clubmates_of(zoo_id: int) -> ZooIds:
    club = Member.objects.filter(zoo=zoo_id).values("club")
    others = Member.objects.filter(club__in=club).exclude(zoo=zoo_id)
    return others.exclude(zoo__in=hidden_from(zoo_id)).values_list("zoo", flat=True)


def circle_of(zoo_id: int) -> ZooIds:
    """Friends and clubmates, who visit and trade at any distance."""
    return friends_of(zoo_id).union(clubmates_of(zoo_id))


def are_friends(zoo_id: int, other_id: int) -> bool:
    return friends_of(zoo_id).filter(other=other_id).exists()


def in_one_circle(zoo_id: int, other_id: int) -> bool:
    return are_friends(zoo_id, other_id) or clubmates_of(zoo_id).filter(zoo=other_id).exists()


def are_hidden(zoo_id: int, other_id: int) -> bool:
    either_way = Q(zoo=zoo_id, other=other_id) | Q(zoo=other_id, other=zoo_id)
    return Block.objects.filter(either_way).exists()


def players_known_to(zoo_id: int) -> QuerySet[Zoo]:
    """Every player's zoo that this one may find, itself included."""
    players = Zoo.objects.filter(owner__isnull=False).select_related("owner", "site")
    return players.exclude(pk__in=hidden_from(zoo_id))


def player_named(zoo_id: int, name: str) -> Zoo:
    """A player who is hidden answers as one who does not exist."""
    user = User.objects.named(name)
    if user and (found := players_known_to(zoo_id).filter(owner=user).first()):
        return found
    raise NotFound


def player_at(zoo_id: int, site_id: int) -> Zoo:
    if found := players_known_to(zoo_id).filter(site=site_id).first():
        return found
    raise NotFound
