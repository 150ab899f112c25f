"""What is pushed, where to, and how often."""

import re
from enum import Enum, auto
from http import HTTPStatus
from typing import NamedTuple

from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop
from apps.notifications.rules.kinds import Kind

# The most pressing first.
PUSHED_KINDS = Kind.DANGER, Kind.LOT_TO_ANSWER, Kind.OUTBID, Kind.MESSAGE, Kind.RARE_BIRTH
MOST_DEVICES = 5
LONGEST_ENDPOINT = 2000
# Seconds before each new try. After the last, the push is given up.
RETRY_SECONDS = 60, 5 * 60, 30 * 60
_LONGEST_RETRY_SECONDS = 60 * 60
_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 60, 15 * 60

# The whole address is matched, so no two parsers can disagree about its host.
_ENDPOINT = re.compile(
    r"""
    https://(
        fcm\.googleapis\.com | jmt17\.google\.com  # Chrome and its kin
        | updates\.push\.services\.mozilla\.com    # Firefox
        | [a-z0-9-]+\.push\.apple\.com             # Safari
        | [a-z0-9-]+\.notify\.windows\.com         # Edge
    )/[\w.~:/?=&%+-]+
    """,
    re.VERBOSE | re.ASCII,
)


class PushRefusal(RefusalCode):
    PUSH_IS_OFF = gettext_noop("This game sends no push notifications.")
    UNKNOWN_PUSH_SERVICE = gettext_noop("The game does not know this browser's push service.")
    BAD_PUSH_KEYS = gettext_noop("This browser's keys cannot be used.")
    TOO_MANY_DEVICES = gettext_noop("You can have {most} devices. Turn one off first.")
    UNKNOWN_TIME_ZONE = gettext_noop("The game does not know that time zone.")


def is_push_service(endpoint: str) -> bool:
    return len(endpoint) <= LONGEST_ENDPOINT and bool(_ENDPOINT.fullmatch(endpoint))


def pause_after(unread: int) -> int:
    """Seconds until the next push: the more a player leaves unread, the less they are rung."""
    return min(unread * _PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS)


class Outcome(Enum):
    DELIVERED = auto()
    GONE = auto()
    BUSY = auto()
    REFUSED = auto()


class Answer(NamedTuple):
    """A push service's. The status is 0 if it gave none in time."""

    status: int = 0
    retry_after: int = 0

    @property
    def outcome(self) -> Outcome:
        if HTTPStatus.OK <= self.status < HTTPStatus.MULTIPLE_CHOICES:
            return Outcome.DELIVERED
        if self.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Outcome.GONE
        passing = 0, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS
        if self.status in passing or self.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Outcome.BUSY
        return Outcome.REFUSED

    def wait(self, tries: int) -> int:
        """Seconds for which to leave the service alone, after so many failed tries of a push."""
        ours = RETRY_SECONDS[min(tries, len(RETRY_SECONDS)) - 1]
        return max(ours, min(self.retry_after, _LONGEST_RETRY_SECONDS))
