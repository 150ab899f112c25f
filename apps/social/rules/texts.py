"""What any text of a player's must be, and how often they may reach others."""

from enum import StrEnum, auto

from apps.core.rules.names import is_printable, is_visible, tidied
from apps.core.rules.refusals import Refusal, RefusalCode
from apps.core.rules.text import composed, gettext_noop
from apps.social.rules.content import SocialTuning

# One letter a line would push everyone else's words off the screen.
MOST_LINES = 10


class TextRefusal(RefusalCode):
    BAD_TEXT = gettext_noop("Write 1 to {most} visible characters.")
    TOO_OFTEN = gettext_noop("You may do this {most} times an hour. Try again later.")
    MUTED = gettext_noop("An operator has stopped you from writing for {ticks}: {reason}")


class Rate(StrEnum):
    TEXTS = auto()
    REQUESTS = auto()
    REPORTS = auto()
    # Counted apart, so that naming a herd stops no conversation.
    NAMES = auto()

    def an_hour(self, tuning: SocialTuning) -> int:
        return {
            Rate.TEXTS: tuning.texts_an_hour,
            Rate.NAMES: tuning.texts_an_hour,
            Rate.REQUESTS: tuning.requests_an_hour,
            Rate.REPORTS: tuning.reports_an_hour,
        }[self]


def clean_text(text: str, most: int) -> str:
    """Plain lines, none of them empty. Any beyond the last allowed run on in it."""
    lines = [line for line in map(tidied, composed(text).splitlines()) if line]
    clean = " ".join(["\n".join(lines[:MOST_LINES]), *lines[MOST_LINES:]])
    if len(clean) > most or not is_visible(clean) or not all(map(is_printable, lines)):
        raise Refusal(TextRefusal.BAD_TEXT, most=most)
    return clean
