"""Which labels fit on the map without touching."""

from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

from apps.sprites.rules.drawing import Frame


def text_width(text: str, size: float) -> float:
    """An estimate, to which the drawn text is then fitted, whatever the reader's font."""
    return round(size * sum(map(_ems, text)), 1)


def thin(wishes: Iterable[Sequence[Frame]], margin: float) -> list[int | None]:
    """Each wish lists its boxes, best first. For each in turn, the index of the one that fits."""
    taken: list[Frame] = []
    chosen = []
    for boxes in wishes:
        free = (i for i, box in enumerate(boxes) if not any(touch(box, t, margin) for t in taken))
        chosen.append(index := next(free, None))
        if index is not None:
            taken.append(boxes[index])
    return chosen


def touch(one: Frame, other: Frame, margin: float = 0) -> bool:
    return (
        one.left < other.left + other.width + margin
        and other.left < one.left + one.width + margin
        and one.top < other.top + other.height + margin
        and other.top < one.top + one.height + margin
    )


def _ems(letter: str) -> float:
    if letter in "mwMW" or east_asian_width(letter) == "W":
        return 0.9
    if letter in "fijlrtI.,'’- \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}":
        return 0.34
    return 0.7 if letter.isupper() else 0.58
