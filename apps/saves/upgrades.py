"""Bringing a save of any earlier version up to this one."""

from collections.abc import Callable
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.content.transfer.faults import FileRefused
from apps.saves import legacy
from apps.saves.faults import quoted

Document = dict[str, Any]


def _add_defaults(save: Document, content: Catalogue, report: list[str]) -> Document:
    """For a version that only adds fields, each of which has a default."""
    return save


# Only ever append. The first turns version 1 into version 2, and so on. Each adds to the report a
# sentence for whatever it changes or cannot keep.
UPGRADES: list[Callable[[Document, Catalogue, list[str]], Document]] = [
    legacy.convert,
    _add_defaults,
]

VERSION_FIELD = "specVersion"


def current_version() -> int:
    return len(UPGRADES) + 1


def upgraded(document: Any, content: Catalogue, report: list[str]) -> Document:
    """Without its version."""
    version = _version_of(document)
    if version > current_version():
        raise FileRefused.because(
            f"It is a save of version {version}, from a newer game: this one reads up to version "
            f"{current_version()}. Upgrade the game first."
        )
    if version < current_version():
        report.append(f"Converted from version {version} to version {current_version()}.")
    save = {name: value for name, value in document.items() if name != VERSION_FIELD}
    for upgrade in UPGRADES[version - 1 :]:
        save = upgrade(save, content, report)
    return save


def _version_of(document: Any) -> int:
    """Version 1 kept it inside `game_state`."""
    outer = document if isinstance(document, dict) else {}
    inner = outer["game_state"] if isinstance(outer.get("game_state"), dict) else {}
    for holder, field in (outer, VERSION_FIELD), (inner, VERSION_FIELD), (inner, "version"):
        if field in holder:
            version = holder[field]
            if type(version) is not int or version < 1:
                advice = "it is a whole number from 1, without quotes"
                raise FileRefused.because(
                    f"There is no version {quoted(version)}: {advice}.", field
                )
            return version
    raise FileRefused.because(f"It is not a save: it has no {VERSION_FIELD} or game_state.version.")
