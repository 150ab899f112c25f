"""What a player typed in a form that has not acted, kept for the screen that comes next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from apps.pages.context import Action

_KEY = "typed_values"


@dataclass(frozen=True)
class TypedValues:
    url: str
    fields: Mapping[str, str]

    def is_for(self, action: Action) -> bool:
        """Forms that share an address differ by their hidden fields."""
        hidden = (name for name in action.fields if name in self.fields)
        return action.url == self.url and all(
            self.fields[name] == str(action.fields[name]) for name in hidden
        )


def keep(request: HttpRequest, fields: Mapping[str, str]) -> None:
    request.session[_KEY] = [request.path, fields]


def discard(request: HttpRequest) -> None:
    request.session.pop(_KEY, None)


def kept(request: HttpRequest) -> TypedValues | None:
    stored: Any = request.session.get(_KEY)
    return TypedValues(*stored) if stored else None
