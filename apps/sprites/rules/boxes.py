"""Box models: what a sprite is made of, and in which order its boxes are painted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from apps.content.rules.catalogue import Spec

CELL_UNITS = 16
DIRECTIONS = range(4)
_TOUCHING = 1e-6


@dataclass(frozen=True, slots=True)
class Box:
    """A block whose lowest corner is (x, y, z), counted from the middle of the footprint."""

    x: float
    y: float
    z: float
    w: float
    d: float
    h: float
    colour: str

    def turned(self, quarter_turns: int) -> "Box":
        box = self
        for _ in range(quarter_turns % len(DIRECTIONS)):
            box = replace(box, x=-(box.y + box.d), y=box.x, w=box.d, d=box.w)
        return box

    @property
    def spans(self) -> tuple[tuple[float, float], ...]:
        return (self.x, self.x + self.w), (self.y, self.y + self.d), (self.z, self.z + self.h)


@dataclass(frozen=True, kw_only=True)
class Sprite(Spec):
    """A figure that faces +x. Only one that `turns` is drawn in all four directions."""

    table = "sprites"

    boxes: tuple[Box, ...]
    turns: bool = False


def back_to_front(boxes: Sequence[Box]) -> list[Box]:
    """Order boxes for painting. Of two that pass through each other, the later listed wins."""
    behind = {
        index: {
            other
            for other, candidate in enumerate(boxes)
            if other != index and _is_behind(candidate, box, listed_first=other < index)
        }
        for index, box in enumerate(boxes)
    }
    ordered = []
    while behind:
        # Boxes can hide each other in a ring; the least hidden one then goes first.
        index = min(behind, key=lambda candidate: (len(behind[candidate]), candidate))
        del behind[index]
        for waiting in behind.values():
            waiting.discard(index)
        ordered.append(boxes[index])
    return ordered


def _is_behind(box: Box, other: Box, *, listed_first: bool) -> bool:
    if not _overlap_on_screen(box, other):
        return False
    for (start, end), (other_start, other_end) in zip(box.spans, other.spans, strict=True):
        if end <= other_start + _TOUCHING:
            return True
        if other_end <= start + _TOUCHING:
            return False
    return listed_first


def _overlap_on_screen(box: Box, other: Box) -> bool:
    return all(
        start < other_end - _TOUCHING and other_start < end - _TOUCHING
        for (start, end), (other_start, other_end) in zip(
            _outline(box), _outline(other), strict=True
        )
    )


def _outline(box: Box) -> tuple[tuple[float, float], ...]:
    """The box's extent across each of the three edge directions of its hexagonal outline."""
    (x0, x1), (y0, y1), (z0, z1) = box.spans
    return (x0 - y1, x1 - y0), (x0 - z1, x1 - z0), (y0 - z1, y1 - z0)
