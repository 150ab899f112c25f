"""How two players stand, and what they are told about it."""

from enum import StrEnum, auto

from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop


class Relation(StrEnum):
    """To another player, from the reader's side."""

    NONE = auto()
    SENT = auto()
    RECEIVED = auto()
    FRIENDS = auto()
    YOU = auto()


class FriendRefusal(RefusalCode):
    OWN_FRIEND = gettext_noop("You cannot be your own friend.")
    TOO_MANY_FRIENDS = gettext_noop(
        "You can have {most} friends, counting the requests that you have sent."
    )
    NO_FRIEND_REQUEST = gettext_noop("That request has been cancelled.")
    ALREADY_FRIENDS = gettext_noop("You and {player} are already friends.")


class FriendNews(Message):
    FRIEND_REQUEST = gettext_noop("{player} would like to be your friend.")
    FRIEND_ACCEPTED = gettext_noop("{player} is now your friend. You can visit their zoo.")
