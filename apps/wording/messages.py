"""Codes and their parameters, put into the reader's language.

A parameter's name says how it is shown: `coins` as money, `species` by its published name. Each app
registers the names that stand for its own content.
"""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from django.utils.translation import gettext

from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Message, Text
from apps.wording.formats import figure, local, money, real_time


class Content(Protocol):
    """A release's catalogue."""

    def get(self, spec: Any, key: str) -> Any: ...


# Takes the catalogue if the caller has one, a parameter's value, then all the parameters.
Wording = Callable[[Content | None, Any, Mapping[str, Any]], str]

_FIGURES: dict[str, Callable[[Any], str]] = {
    "coins": money,
    "least_coins": money,
    "most_coins": money,
    "points": figure,
    "rations": figure,
    "ticks": real_time,
    "words": lambda both: local(Text(*both)),
}
_registered: dict[str, Wording] = {}


def register_parameter(name: str, wording: Wording) -> None:
    _registered[name] = wording


def say(
    message: Message, params: Mapping[str, Any] | None = None, content: Content | None = None
) -> str:
    params = params or {}
    shown = dict(params)
    for name, value in params.items():
        if name in _registered:
            shown[name] = _registered[name](content, value, params)
        elif name in _FIGURES:
            shown[name] = _FIGURES[name](value)
        elif isinstance(value, Message):
            shown[name] = say(value)
    return gettext(message.value).format(**shown)


def explain(refusal: Refusal, content: Content | None = None) -> str:
    return say(refusal.why, refusal.params, content)
