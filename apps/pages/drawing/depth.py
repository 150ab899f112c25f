"""The order in which to paint things that stand on the ground."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple


class Plot(NamedTuple):
    """A rectangle of ground, in cells. It may be as small as a point."""

    left: float
    back: float
    right: float
    front: float

    @classmethod
    def of_cells(cls, x: int, y: int, width: int = 1, depth: int = 1) -> "Plot":
        return cls(x - 1, y - 1, x - 1 + width, y - 1 + depth)

    @classmethod
    def around(cls, x: float, y: float, radius: float = 0) -> "Plot":
        return cls(x - radius, y - radius, x + radius, y + radius)

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.back + self.front) / 2

    @property
    def columns(self) -> range:
        """Those of the screen that it touches, each half a cell wide."""
        return range(math.floor(self.left - self.front), math.floor(self.right - self.back) + 1)

    def inset(self, by: float) -> "Plot":
        return Plot(self.left + by, self.back + by, self.right - by, self.front - by)

    def is_behind(self, other: "Plot") -> bool:
        """Only things that share a column of the screen can hide each other."""
        return (
            (self.right <= other.left or self.front <= other.back)
            and self.left - self.front < other.right - other.back
            and other.left - other.front < self.right - self.back
        )


def painting_order(plots: Sequence[Plot]) -> list[int]:
    """Indexes, back to front. Sorting by middles alone would misplace long animals."""
    by_middle = sorted(range(len(plots)), key=lambda index: sum(plots[index].middle))
    in_column = defaultdict(list)
    for index in by_middle:
        for column in plots[index].columns:
            in_column[column].append(index)
    seen: set[int] = set()
    order: list[int] = []

    def paint(index: int) -> None:
        seen.add(index)
        for column in plots[index].columns:
            for other in in_column[column]:
                if other not in seen and plots[other].is_behind(plots[index]):
                    paint(other)
        order.append(index)

    for index in by_middle:
        if index not in seen:
            paint(index)
    return order
