"""Showing a row's name where a message holds its key."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from apps.content.queries import live_content
from apps.content.rules.catalogue import Spec
from apps.wording.formats import local
from apps.wording.messages import Content, register_parameter


def register_names(**specs: type[Spec]) -> None:
    """`species=Species` words a parameter called `species`. Call it from the app's `ready`."""
    for parameter, spec in specs.items():
        register_parameter(parameter, partial(_name_of, spec))


def _name_of(spec: type[Spec], content: Content | None, key: str, _: Mapping[str, Any]) -> str:
    row: Any = (content or live_content()).get(spec, key)
    return local(row.name)
