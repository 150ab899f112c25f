from typing import NamedTuple

from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop

MOST_WAITING = 20
CLOSED_DAYS_KEPT = 30


class Part(Message):
    """What a reported text is. A member's name is stored."""

    TEXT = gettext_noop("Text")
    CLUB_NAME = gettext_noop("Club name")
    MOTTO = gettext_noop("Motto")
    ACCOUNT = gettext_noop("Player name")
    ZOO = gettext_noop("Zoo name")
    HABITAT = gettext_noop("Habitat name")
    ANIMAL = gettext_noop("Animal name")


class Quote(NamedTuple):
    part: Part
    text: str


class ReportRefusal(RefusalCode):
    ALREADY_REPORTED = gettext_noop("You have already reported this.")
    TOO_MANY_REPORTS = gettext_noop("{most} of your reports are still waiting for an operator.")


class ModerationNews(Message):
    REPORT_UPHELD = gettext_noop("An operator has acted on your report. Thank you.")
    REPORT_DISMISSED = gettext_noop("An operator has read your report, and took no action.")
    TEXT_REMOVED = gettext_noop("An operator has removed something that you wrote.")
    NOW_MUTED = gettext_noop("An operator has stopped you from writing for {ticks}: {reason}")
    UNMUTED = gettext_noop("An operator has let you write again.")
