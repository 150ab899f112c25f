"""Which messages are notifications. Each app registers its own, in its `ready`."""

from typing import NamedTuple

from apps.core.rules.text import Message, gettext_noop

MOST_NOTIFICATIONS = 200


class Kind(Message):
    """What a player turns on or off. A member's name is stored."""

    OUTBID = gettext_noop("You are outbid")
    LOT_TO_ANSWER = gettext_noop("A lot awaits your answer")
    TRADE = gettext_noop("Sales, purchases and wanted ads")
    DANGER = gettext_noop("An animal is in danger")
    RARE_BIRTH = gettext_noop("Rare births")
    MISSIONS = gettext_noop("Contracts, programmes and prestige")
    MESSAGE = gettext_noop("Messages")
    FRIENDS = gettext_noop("Friends and your guestbook")
    CLUB = gettext_noop("Your club")
    OPERATORS = gettext_noop("News from the operators")

    @property
    def key(self) -> str:
        """Its name in forms and in the API."""
        return self.name.lower()


# One tick may bring these for a whole herd, which are then told as one.
IN_HERDS = Kind.DANGER, Kind.RARE_BIRTH


class Registered(NamedTuple):
    message: Message
    kind: Kind


_registered: dict[str, Registered] = {}


def register_notifications(kind: Kind, *messages: Message) -> None:
    """A journal line that is registered notifies its player by itself."""
    _registered.update({message.name: Registered(message, kind) for message in messages})


def is_notification(message: Message) -> bool:
    return message.name in _registered


def notifying_codes() -> list[str]:
    return list(_registered)


def registered(code: str) -> Registered:
    return _registered[code]


def codes_of(*kinds: Kind) -> list[str]:
    return [code for code, entry in _registered.items() if entry.kind in kinds]
