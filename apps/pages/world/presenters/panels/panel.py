from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from apps.pages.drawing.art import Portrait
from apps.pages.world.presenters.visible_map import VisibleMap


class Tab(NamedTuple):
    label: str
    url: str
    current: bool


@dataclass(frozen=True)
class Panel:
    """A heading, tabs and a character who speaks, then `template`, which draws `body`."""

    template: str
    title: str
    body: Mapping[str, Any]
    chips: Sequence[str] = ()
    skyline: Portrait | None = None
    character: Portrait | None = None
    speaker: str = ""
    speech: Sequence[str] = ()
    code: str = ""
    event: str = ""
    tabs: Sequence[Tab] = ()


def tabs(visible: VisibleMap, names: Mapping[str, str]) -> tuple[str, list[Tab]]:
    """The key of the open tab, by default the first, and a link to each."""
    choice = visible.choice
    current = choice.tab if choice.tab in names else next(iter(names))
    return current, [
        Tab(label, choice.instead(site=choice.site, tab=key), key == current)
        for key, label in names.items()
    ]
