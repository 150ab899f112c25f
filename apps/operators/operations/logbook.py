"""Every operation of this app takes the operator first, and writes in the logbook as it commits."""

import getpass
import os
from dataclasses import dataclass
from typing import Any, Self

from django.http import HttpRequest

from apps.operators.models import Channel, LogbookEntry
from apps.operators.rules.messages import LogbookCode
from apps.operators.rules.words import printable
from apps.world.queries import current_tick


@dataclass(frozen=True)
class Operator:
    name: str
    channel: Channel

    @classmethod
    def behind(cls, request: HttpRequest) -> Self:
        return cls(request.user.get_username(), Channel.ADMIN)

    @classmethod
    def at_the_terminal(cls) -> Self:
        """Under sudo, the person and not the game's system account."""
        try:
            name = os.environ.get("SUDO_USER") or getpass.getuser()
        except (KeyError, OSError):
            name = f"uid {os.getuid()}"
        return cls(printable(name)[:150], Channel.COMMAND)


def record(by: Operator, code: LogbookCode, /, **params: Any) -> LogbookEntry:
    return LogbookEntry.objects.create(
        tick=current_tick(), operator=by.name, channel=by.channel, code=code.name, params=params
    )
