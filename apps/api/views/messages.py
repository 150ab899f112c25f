from typing import Any

from django.db.models import QuerySet

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, PagedReading, Reading
from apps.api.pagination import Numbered
from apps.api.serializers import messages
from apps.social.models import GuestbookEntry, PrivateMessage
from apps.social.operations import conversations, guestbooks
from apps.social.queries import conversations as queries
from apps.social.queries.guestbooks import entries_of, host_at
from apps.social.queries.ties import player_at
from apps.social.rules.guestbooks import Stamp


class ListConversations(PagedReading):
    """Those with whom you have exchanged messages, the latest first."""

    gives = messages.Conversation
    pagination_class = Numbered

    def read(self, player: PlayerContext) -> QuerySet[Any, Any]:
        return queries.conversation_rows(player.zoo.pk)

    def present(self, value: Any, player: PlayerContext) -> Any:
        return super().present(queries.conversations(value), player)


class ReadConversation(PagedReading):
    """Your messages with the player of this zoo, newest first. Reading marks none as read."""

    gives = messages.PrivateMessage

    def read(self, player: PlayerContext) -> QuerySet[PrivateMessage]:
        other = player_at(player.zoo.pk, self.kwargs["site_id"])
        return queries.messages_between(player.zoo.pk, other.pk)


class WriteMessage(Action):
    """Send plain text to a friend."""

    operation = conversations.write_message
    takes = messages.NewMessage
    gives = messages.Written


class MarkMessagesRead(Action):
    """Mark this player's messages as read. They are not told."""

    operation = conversations.read_messages
    takes = messages.ReadUpTo


class ListStamps(Reading):
    """The stamps that you can leave in a guestbook."""

    gives = messages.Stamp
    many = True

    def read(self, player: PlayerContext) -> list[Stamp]:
        return player.content.offered(Stamp)


class ReadGuestbook(PagedReading):
    """The guestbook of a player's zoo that you may visit, newest first."""

    gives = messages.GuestbookEntry

    def read(self, player: PlayerContext) -> QuerySet[GuestbookEntry]:
        host = host_at(player.zoo, player.content, self.kwargs["site_id"])
        return entries_of(host.pk, player.zoo.pk)


class SignGuestbook(Action):
    """Leave a stamp, and a few words if you are friends. It may replace your oldest there."""

    operation = guestbooks.sign_guestbook
    takes = messages.Signature
    gives = messages.Written


class RemoveGuestbookEntry(Action):
    """Remove an entry that you wrote, or one in your own guestbook."""

    operation = guestbooks.remove_entry
