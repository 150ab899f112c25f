"""Which labels fit on the map without touching."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar
from unicodedata import east_asian_width

from apps.sprites.rules.drawing import Frame

T = TypeVar("T")


def text_width(text: str, size: float) -> float:
    """An estimate, to which the drawn text is then fitted, whatever the reader's font."""
    return round(size * sum(map(_ems, text)), 1)


def thin(wishes: Iterable[Iterable[tuple[T, Frame]]], margin: float) -> list[tuple[T, Frame]]:
    """Each wish offers labels with their boxes, best first, and gets the first that fits."""
    taken: list[tuple[T, Frame]] = []
    for wish in wishes:
        for label, box in wish:
            if not any(touch(box, other, margin) for _, other in taken):
                taken.append((label, box))
                break
    return taken


def touch(one: Frame, other: Frame, margin: float = 0) -> bool:
    return (
        one.left < other.left + other.width + margin
        and other.left < one.left + one.width + margin
        and one.top < other.top + other.height + margin
        and other.top < one.top + one.height + margin
    )


@lru_cache(maxsize=1024)
def _ems(letter: str) -> float:
    if letter in "mwMW" or east_asian_width(letter) == "W":
        return 0.9
    if letter in "fijlrtI.,'’- \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}":
        return 0.34
    return 0.7 if letter.isupper() else 0.58
