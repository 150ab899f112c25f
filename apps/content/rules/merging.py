"""Bringing together two people's edits of one small table."""

from collections.abc import Sequence
from typing import TypeVar

Line = TypeVar("Line")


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
