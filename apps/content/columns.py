"""The kinds of column in a `RowsField`: how each is edited, and what it accepts."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.formats import localize
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps.content.fields import COLOUR_PATTERN, NOT_A_COLOUR

# From a table's name to its rows' labels by key.
Lookup = Callable[[str], Mapping[str, str]]


@dataclass(frozen=True)
class Column:
    name: str
    title: StrOrPromise

    def schema(self, lookup: Lookup) -> dict[str, Any]:
        raise NotImplementedError

    def fault(self, value: Any, lookup: Lookup) -> str | None:
        raise NotImplementedError

    def text(self, value: Any, lookup: Lookup) -> str:
        return str(localize(value))


@dataclass(frozen=True)
class Number(Column):
    least: float
    most: float

    def schema(self, lookup: Lookup) -> dict[str, Any]:
        return {"type": "number"}

    def fault(self, value: Any, lookup: Lookup) -> str | None:
        if type(value) in (int, float) and self.least <= value <= self.most:
            return None
        return _("Enter a number from {least} to {most}.").format(least=self.least, most=self.most)


@dataclass(frozen=True)
class Whole(Number):
    def schema(self, lookup: Lookup) -> dict[str, Any]:
        return {"type": "integer"}

    def fault(self, value: Any, lookup: Lookup) -> str | None:
        return _("Enter a whole number.") if type(value) is float else super().fault(value, lookup)


@dataclass(frozen=True)
class Colour(Column):
    def schema(self, lookup: Lookup) -> dict[str, Any]:
        return {"type": "string", "format": "color", "default": "#888888"}

    def fault(self, value: Any, lookup: Lookup) -> str | None:
        valid = isinstance(value, str) and re.match(COLOUR_PATTERN, value)
        return None if valid else str(NOT_A_COLOUR)


class _OneOf(Column):
    def labels(self, lookup: Lookup) -> Mapping[str, StrOrPromise]:
        raise NotImplementedError

    def schema(self, lookup: Lookup) -> dict[str, Any]:
        labels = self.labels(lookup).items()
        return {"type": "string", "choices": [{"value": v, "title": str(t)} for v, t in labels]}

    def fault(self, value: Any, lookup: Lookup) -> str | None:
        if isinstance(value, str) and value in self.labels(lookup):
            return None
        return _("“{value}” does not exist.").format(value=value)

    def text(self, value: Any, lookup: Lookup) -> str:
        return str(self.labels(lookup).get(value, value))


@dataclass(frozen=True)
class Choice(_OneOf):
    choices: Mapping[str, StrOrPromise]

    def labels(self, lookup: Lookup) -> Mapping[str, StrOrPromise]:
        return self.choices


@dataclass(frozen=True)
class Reference(_OneOf):
    table: str

    def labels(self, lookup: Lookup) -> Mapping[str, StrOrPromise]:
        return lookup(self.table)
