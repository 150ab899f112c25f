"""Which labels fit on the map without touching."""

from collections.abc import Iterable
from typing import TypeVar

from apps.sprites.rules.drawing import Frame

T = TypeVar("T")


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
