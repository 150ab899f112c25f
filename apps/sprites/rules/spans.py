"""Finding which of many shapes overlap one, without comparing it with each in turn.

A set of shapes is a whole number, with the bit of each one's index set.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import or_

_TOUCHING = 1e-6

Spans = tuple[tuple[float, float], ...]


class _Marks:
    """One number for each shape."""

    def __init__(self, values: Sequence[float]) -> None:
        order = sorted(range(len(values)), key=values.__getitem__)
        self._values = [values[index] for index in order]
        self._lowest = list(accumulate((1 << index for index in order), or_, initial=0))

    def under(self, value: float) -> int:
        return self._lowest[bisect_left(self._values, value)]

    def over(self, value: float) -> int:
        return self._lowest[-1] ^ self._lowest[bisect_right(self._values, value)]


class SpanIndex:
    def __init__(self, shapes: Sequence[Spans]) -> None:
        self._all = (1 << len(shapes)) - 1
        self._axes = [
            (_Marks([start for start, _ in spans]), _Marks([end for _, end in spans]))
            for spans in zip(*shapes, strict=True)
        ]

    def overlapping(self, shape: Spans) -> int:
        found = self._all
        for (start, end), (starts, ends) in zip(shape, self._axes, strict=True):
            found &= starts.under(end - _TOUCHING) & ends.over(start + _TOUCHING)
        return found

    def covering(self, shape: Spans) -> int:
        found = self._all
        for (start, end), (starts, ends) in zip(shape, self._axes, strict=True):
            found &= starts.under(start + _TOUCHING) & ends.over(end - _TOUCHING)
        return found

    def either_side(self, shape: Spans) -> Iterator[tuple[int, int]]:
        """For each axis, those wholly before the shape and those wholly after it."""
        for (start, end), (starts, ends) in zip(shape, self._axes, strict=True):
            yield ends.under(start + _TOUCHING), starts.over(end - _TOUCHING)


def members(shapes: int) -> Iterator[int]:
    while shapes:
        index = shapes.bit_length() - 1
        shapes ^= 1 << index
        yield index
