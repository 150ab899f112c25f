"""Showing a row's name where a message holds its key, and its days."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext

from apps.content.dates import last_day_of, span_of
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue, Spec
from apps.content.rules.periods import Period
from apps.wording.formats import local
from apps.wording.messages import Content, register_parameter


def register_names(**specs: type[Spec]) -> None:
    """`species=Species` words a parameter called `species`. Call it from the app's `ready`."""
    for parameter, spec in specs.items():
        register_parameter(parameter, partial(_name_of, spec))


def until_when(content: Catalogue, row: Spec) -> str:
    """For players. Empty if it has no last day."""
    if (last := last_day_of(content, row)) is None:
        return ""
    return gettext("Last day: {day} (UTC)").format(day=date_format(last))


def days_of(period: Period) -> str:
    first, last = map(date_format, span_of(period))
    if period.first_day and period.last_day:
        return gettext("From {first} to {last}").format(first=first, last=last)
    if period.first_day:
        return gettext("From {first}").format(first=first)
    return gettext("Until {last}").format(last=last)


def _name_of(spec: type[Spec], content: Content | None, key: str, _: Mapping[str, Any]) -> str:
    row: Any = (content or live_content()).get(spec, key)
    return local(row.name)
