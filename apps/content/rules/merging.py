"""Bringing together two people's edits of one row, or of one small table."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from apps.content.rules.packs import Row

Line = TypeVar("Line")

_ABSENT = object()


class Merged(NamedTuple):
    # Mine, which nobody else touched, or merged with theirs.
    agreed: Row
    # Mine, where they chose something else.
    contested: Row
    # What I left as it was, and they have changed since.
    outdated: Row


def merge_cells(opened: Row, mine: Row, theirs: Row) -> Merged:
    """`mine` may have some columns only. Those that equal theirs are left out."""
    merged = Merged({}, {}, {})
    for name, my_value in mine.items():
        before, their_value = opened.get(name, _ABSENT), theirs.get(name, _ABSENT)
        if my_value == their_value:
            continue
        if my_value == before:
            merged.outdated[name] = my_value
        elif their_value == before:
            merged.agreed[name] = my_value
        elif (lines := _merge_lists(before, my_value, their_value)) is not None:
            merged.agreed[name] = lines
        else:
            merged.contested[name] = my_value
    return merged


def merge_lines(
    opened: Sequence[Line], mine: Sequence[Line], theirs: Sequence[Line]
) -> list[Line] | None:
    """None if both changed the same line, or one removed a line, which shifts the others."""
    if min(len(mine), len(theirs)) < len(opened):
        return None
    merged = []
    for before, my_line, their_line in zip(opened, mine, theirs, strict=False):
        if before not in (my_line, their_line) and my_line != their_line:
            return None
        merged.append(their_line if my_line == before else my_line)
    added = theirs[len(opened) :]
    return [*merged, *added, *(line for line in mine[len(opened) :] if line not in added)]


def _merge_lists(opened: object, mine: object, theirs: object) -> list[object] | None:
    if isinstance(opened, list) and isinstance(mine, list) and isinstance(theirs, list):
        return merge_lines(opened, mine, theirs)
    return None
