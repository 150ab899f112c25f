from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue, Spec
from apps.core.rules.refusals import Refusal, RefusalCode
from apps.core.rules.text import Message, Text, gettext_noop

KEPT_IN_A_BOOK = 100
KEPT_OF_A_GUEST = 3


@dataclass(frozen=True, kw_only=True)
class Stamp(Spec):
    table = "stamps"

    name: Text
    sprite: str
    ink: str


class GuestbookRefusal(RefusalCode):
    UNKNOWN_STAMP = gettext_noop("There is no such stamp.")
    OWN_GUESTBOOK = gettext_noop("Your guestbook is for your visitors to sign.")
    STAMP_ONLY = gettext_noop("Only friends can add words to a stamp.")


class GuestbookNews(Message):
    GUESTBOOK_SIGNED = gettext_noop("{player} has signed your guestbook.")


def require_stamp(content: Catalogue, key: str) -> None:
    stamp = content.table(Stamp).get(key)
    if stamp is None or stamp.retired:
        raise Refusal(GuestbookRefusal.UNKNOWN_STAMP)
