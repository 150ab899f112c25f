"""Box models: what a sprite is made of, and in which order its boxes are painted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush

from apps.content.rules.catalogue import Spec
from apps.sprites.rules.spans import SpanIndex, Spans, members

CELL_UNITS = 16
DIRECTIONS = range(4)
# No box is longer, or starts further from the middle.
REACH = 4 * CELL_UNITS
# As many as a workbook's cell can hold.
MOST_BOXES = 500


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

    @cached_property
    def height(self) -> float:
        return max((box.z + box.h for box in self.boxes), default=0)


def back_to_front(boxes: Sequence[Box]) -> list[Box]:
    """Order boxes for painting. Of two that pass through each other, the later listed wins."""
    behind = hidden_by(boxes)
    in_front: list[list[int]] = [[] for _ in boxes]
    for index, hidden in enumerate(behind):
        for other in hidden:
            in_front[other].append(index)
    waiting = {index: len(hidden) for index, hidden in enumerate(behind)}
    ready = [index for index, count in waiting.items() if not count]
    ordered = []
    while waiting:
        # Boxes can hide each other in a ring; the least hidden one then goes first.
        index = heappop(ready) if ready else min(waiting, key=waiting.__getitem__)
        del waiting[index]
        for other in in_front[index]:
            if other in waiting:
                waiting[other] -= 1
                if not waiting[other]:
                    heappush(ready, other)
        ordered.append(boxes[index])
    return ordered


def hidden_by(boxes: Sequence[Box]) -> list[list[int]]:
    """For each box, the indexes of those that it hides some of."""
    spans, extents = [box.spans for box in boxes], [extent(box) for box in boxes]
    solids, outlines = SpanIndex(spans), SpanIndex(extents)
    hidden = []
    for index in range(len(boxes)):
        behind, undecided = 0, outlines.overlapping(extents[index])
        for before, after in solids.either_side(spans[index]):
            behind |= undecided & before
            undecided &= ~(before | after)
        listed_earlier = (1 << index) - 1
        hidden.append(list(members(behind | undecided & listed_earlier)))
    return hidden


def extent(box: Box) -> Spans:
    """The box's extent across each of the three edge directions of its hexagonal outline."""
    (x0, x1), (y0, y1), (z0, z1) = box.spans
    return (x0 - y1, x1 - y0), (x0 - z1, x1 - z0), (y0 - z1, y1 - z0)
