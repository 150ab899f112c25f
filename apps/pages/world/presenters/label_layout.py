"""Which labels fit on the map without touching."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from apps.sprites.rules.drawing import Frame

T = TypeVar("T")

# A label is compared only with those in its own bands of the map, which are this high.
_BAND = 40


def thin(wishes: Iterable[Iterable[tuple[T, Frame]]], margin: float) -> list[tuple[T, Frame]]:
    """Each wish offers labels with their boxes, best first, and gets the first that fits."""
    taken: list[tuple[T, Frame]] = []
    in_band: dict[int, list[Frame]] = defaultdict(list)
    for wish in wishes:
        for label, box in wish:
            near = (other for band in _bands(box, margin) for other in in_band[band])
            if not any(touch(box, other, margin) for other in near):
                taken.append((label, box))
                for band in _bands(box, 0):
                    in_band[band].append(box)
                break
    return taken


def _bands(box: Frame, margin: float) -> range:
    top, bottom = box.top - margin, box.top + box.height + margin
    return range(int(top // _BAND), int(bottom // _BAND) + 1)


def touch(one: Frame, other: Frame, margin: float = 0) -> bool:
    return (
        one.left < other.left + other.width + margin
        and other.left < one.left + one.width + margin
        and one.top < other.top + other.height + margin
        and other.top < one.top + one.height + margin
    )
