"""A model turned, scaled and centred on the cells that it will stand on."""

import math
from collections.abc import Sequence
from itertools import product, starmap
from typing import NamedTuple

from apps.sprites.rules.boxes import CELL_UNITS, REACH, Box
from apps.sprites.rules.vox.merging import Carving

_SIDES = 1, 2, 3
SMALLEST_SIZE, FULL_SIZE, LARGEST_SIZE = 25, 100, 150
_MARGIN = 1
# For each cell of the footprint's longer side: a taller figure hides the cells behind it.
_TALLEST = 18
# With a voxel of so many steps, every number has two decimals, and is short in a spreadsheet.
_STEP, _FEWEST_STEPS = 0.02, 3
# A tail or a wing may hang over the edge of its cells.
_OVERHANG = 4


class Footprint(NamedTuple):
    width: int = 1
    depth: int = 1

    def __str__(self) -> str:
        return f"{self.width}x{self.depth}"


FOOTPRINTS = {str(each): each for each in starmap(Footprint, product(_SIDES, _SIDES))}


def fitted(
    carving: Carving, footprint: Footprint, turns: int = 0, size: int = FULL_SIZE
) -> tuple[Box, ...]:
    """`turns` are quarters, clockwise from the front that was guessed. `size` is a percentage."""
    sides, turns = carving.kept.sides, turns + carving.turns
    whole = Box(0, 0, 0, *sides, "").turned(turns)
    filling = min(
        (footprint.width * CELL_UNITS - _MARGIN) / whole.w,
        (footprint.depth * CELL_UNITS - _MARGIN) / whole.d,
        max(footprint) * _TALLEST / whole.h,
    )
    wanted = min(filling * size / FULL_SIZE, REACH / max(sides))
    unit = max(math.floor(round(wanted / _STEP, 6)), _FEWEST_STEPS) * _STEP
    x, y = whole.x + whole.w / 2, whole.y + whole.d / 2

    def scaled(box: Box) -> Box:
        lengths = box.x - x, box.y - y, box.z, box.w, box.d, box.h
        left, back, bottom, w, d, h = (round(length * unit, 2) for length in lengths)
        return Box(left, back, bottom, w, d, h, box.colour)

    return tuple(scaled(box.turned(turns)) for box in carving.boxes)


def footprint_under(boxes: Sequence[Box]) -> Footprint:
    def cells(axis: int) -> int:
        starts, ends = zip(*(box.spans[axis] for box in boxes), strict=True)
        needed = math.ceil((max(ends) - min(starts) - _OVERHANG) / CELL_UNITS)
        return min(max(needed, _SIDES[0]), _SIDES[-1])

    return Footprint(cells(0), cells(1)) if boxes else Footprint()
