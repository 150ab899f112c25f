"""Box models: what a sprite is made of, and in which order its boxes are painted."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from apps.content.rules.catalogue import Spec

CELL_UNITS = 16
DIRECTIONS = range(4)
_TOUCHING = 1e-6

Spans = tuple[tuple[float, float], ...]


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
            box = Box(-(box.y + box.d), box.x, box.z, box.d, box.w, box.h, box.colour)
        return box

    @property
    def spans(self) -> Spans:
        return (self.x, self.x + self.w), (self.y, self.y + self.d), (self.z, self.z + self.h)


@dataclass(frozen=True, kw_only=True)
class Sprite(Spec):
    """A figure that faces +x. Only one that `turns` is drawn in all four directions."""

    table = "sprites"

    boxes: tuple[Box, ...]
    turns: bool = False


def back_to_front(boxes: Sequence[Box]) -> list[Box]:
    """Order boxes for painting. Of two that pass through each other, the later listed wins."""
    extents = [extent(box) for box in boxes]
    behind: dict[int, set[int]] = {index: set() for index in range(len(boxes))}
    for first, second in combinations(behind, 2):
        if overlap(extents[first], extents[second]):
            if _is_behind(boxes[first], boxes[second]):
                behind[second].add(first)
            else:
                behind[first].add(second)
    ordered = []
    while behind:
        # Boxes can hide each other in a ring; the least hidden one then goes first.
        index = min(behind, key=lambda candidate: (len(behind[candidate]), candidate))
        del behind[index]
        for waiting in behind.values():
            waiting.discard(index)
        ordered.append(boxes[index])
    return ordered


def _is_behind(box: Box, other: Box) -> bool:
    for (start, end), (other_start, other_end) in zip(box.spans, other.spans, strict=True):
        if end <= other_start + _TOUCHING:
            return True
        if other_end <= start + _TOUCHING:
            return False
    return True


def overlap(one: Spans, other: Spans) -> bool:
    for (start, end), (other_start, other_end) in zip(one, other, strict=True):
        if start >= other_end - _TOUCHING or other_start >= end - _TOUCHING:
            return False
    return True


def covers(outer: Spans, inner: Spans) -> bool:
    for (start, end), (inner_start, inner_end) in zip(outer, inner, strict=True):
        if inner_start < start - _TOUCHING or inner_end > end + _TOUCHING:
            return False
    return True


def extent(box: Box) -> Spans:
    """The box's extent across each of the three edge directions of its hexagonal outline."""
    (x0, x1), (y0, y1), (z0, z1) = box.spans
    return (x0 - y1, x1 - y0), (x0 - z1, x1 - z0), (y0 - z1, y1 - z0)
