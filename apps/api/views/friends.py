from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers import friends
from apps.social.models import PublicLink
from apps.social.operations import friends as friendship
from apps.social.operations import public_links
from apps.social.queries.friends import Friendships, friendships_of, relation_to
from apps.social.queries.public_links import public_link_of
from apps.social.queries.search import Found, search_players
from apps.social.queries.ties import player_at
from apps.social.queries.visits import may_visit


class SearchPlayers(Reading):
    """Players at any distance, by name. Case and accents do not count; whole names come first."""

    asks = friends.PlayerSearch
    gives = friends.FoundPlayers

    def read(self, player: PlayerContext) -> Found:
        return search_players(player.zoo.pk, self.asked["name"])


class ReadProfile(Reading):
    """What anyone may know of a player, even in the fog. It takes the id of their zoo."""

    gives = friends.PlayerProfile

    def read(self, player: PlayerContext) -> dict[str, Any]:
        zoo = player_at(player.zoo.pk, self.kwargs["site_id"])
        assert zoo.owner
        return {
            "zoo": zoo,
            "since": zoo.owner.date_joined.date(),
            "relation": relation_to(player.zoo.pk, zoo.pk),
            "can_visit": may_visit(player.zoo, player.content, zoo),
        }


class ReadFriendships(Reading):
    """Your friends, and the requests that await an answer."""

    gives = friends.Friendships

    def read(self, player: PlayerContext) -> Friendships:
        return friendships_of(player.zoo.pk)


class AskFriend(Action):
    """Ask a player to be your friend. Two players who have asked each other are friends."""

    operation = friendship.ask
    takes = friends.FriendName
    gives = friends.RelatedPlayer


class AcceptFriend(Action):
    """Accept a request. Unlike asking, it fails if the request has been cancelled."""

    operation = friendship.accept
    gives = friends.ListedPlayer


class DeclineFriend(Action):
    """Decline a request. Its sender is not told."""

    operation = friendship.decline


class CancelFriendRequest(Action):
    """Take back a request that has no answer yet."""

    operation = friendship.cancel


class RemoveFriend(Action):
    """End a friendship, on both sides."""

    operation = friendship.unfriend


class ReadPublicLink(Reading):
    """The address at which anyone can see your zoo, without an account."""

    gives = friends.PublicLink

    def read(self, player: PlayerContext) -> PublicLink:
        return public_link_of(player.zoo.pk) or PublicLink()


class OpenPublicLink(Action):
    """Turn your public link on."""

    operation = public_links.open_link
    gives = friends.PublicLink


class RenewPublicLink(Action):
    """Give your public link a new address. The old one stops working."""

    operation = public_links.renew_link
    gives = friends.PublicLink


class ClosePublicLink(Action):
    """Turn your public link off. Its address never works again."""

    operation = public_links.close_link
