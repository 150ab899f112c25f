"""A player's friends and requests."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q

from apps.social.models import Friendship
from apps.social.rules.friends import Relation
from apps.zoo.models import Zoo

# Any number of players may ask. Answering these brings up the older ones.
MOST_REQUESTS_SHOWN = 50


class Friendships(NamedTuple):
    """Friends go by name, and requests from the newest."""

    friends: list[Zoo]
    sent: list[Zoo]
    received: list[Zoo]


def friendships_of(zoo_id: int) -> Friendships:
    newest = Friendship.objects.order_by("-pk")
    own = newest.filter(zoo=zoo_id).select_related("other__owner", "other__site")
    theirs = newest.filter(other=zoo_id, mutual=False).select_related("zoo__owner", "zoo__site")
    return Friendships(
        sorted((row.other for row in own if row.mutual), key=lambda zoo: str(zoo.owner).casefold()),
        [row.other for row in own if not row.mutual],
        [row.zoo for row in theirs[:MOST_REQUESTS_SHOWN]],
    )


def relations_to(zoo_id: int, others: Collection[int]) -> dict[int, Relation]:
    found = {other: Relation.YOU if other == zoo_id else Relation.NONE for other in others}
    rows = Friendship.objects.filter(
        Q(zoo=zoo_id, other__in=others) | Q(zoo__in=others, other=zoo_id, mutual=False)
    )
    for asker, asked, mutual in rows.values_list("zoo", "other", "mutual"):
        if asker == zoo_id:
            found[asked] = Relation.FRIENDS if mutual else Relation.SENT
        else:
            found[asker] = Relation.RECEIVED
    return found


def relation_to(zoo_id: int, other_id: int) -> Relation:
    return relations_to(zoo_id, [other_id])[other_id]
