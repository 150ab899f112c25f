"""Keeps secrets out of every log of the process: Django's, Celery's and the web server's."""

import logging
import re
from typing import Any

_SECRETS = re.compile(
    r"""
    (?<=/reset/) [\w-]+/[^/\s'"]+                 # A link that resets a password,
    | (?<=/email/confirm/) [\w-]+/[^/\s'"]+       # one that confirms an address,
    | [0-9a-z]{1,13}-[0-9a-f]{32}                 # and the token of either, in a mangled link.
    | (?<=invitation=) \w+
    | (?<=friend=) [\w-]+ | (?<=friend%3D) [\w-]+  # A player's link, also inside `next`.
    | (?<=://) [^/\s:@]*:[^/\s@]+ (?=@)           # The password of a server.
    """,
    re.VERBOSE,
)


class DiscreetRecord(logging.LogRecord):
    """Handlers take a record's words from `getMessage`, and its traceback from `exc_text`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.exc_info:
            self.exc_text = _hidden(logging.Formatter().formatException(self.exc_info))

    def getMessage(self) -> str:  # noqa: N802
        return _hidden(super().getMessage())


def _hidden(text: str) -> str:
    return _SECRETS.sub("[hidden]", text)
