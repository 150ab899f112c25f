"""Voxels merged into few boxes, one unit to a voxel, that draw the same picture."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import NamedTuple

from apps.sprites.rules.boxes import DIRECTIONS, MOST_BOXES, Box, hidden_by
from apps.sprites.rules.vox.voxels import (
    Spot,
    Voxels,
    in_sight,
    shrunk,
    sides_of,
    turns_to_face_x,
    with_fewer_colours,
)

# Distances between colours: the first can hardly be seen.
_CLOSE_COLOURS = 4, 10
# A colour of so few voxels is not spread into hidden ones: coats know an eye by its small box.
_DETAIL = 8
_SHRINKING = 0.85
_AXIS_ORDERS = (0, 1, 2), (1, 0, 2), (2, 1, 0)


class Census(NamedTuple):
    voxels: int
    colours: int
    sides: Spot

    @classmethod
    def of(cls, voxels: Voxels) -> "Census":
        return cls(len(voxels), len(set(voxels.values())), sides_of(voxels))


class Carving(NamedTuple):
    """`turns` would probably make it face +x."""

    boxes: tuple[Box, ...]
    turns: int
    read: Census
    kept: Census

    @property
    def is_simplified(self) -> bool:
        return self.kept != self.read


def carved(voxels: Voxels) -> Carving:
    """A model that needs too many boxes first loses close colours, then resolution."""
    for simpler, seen in _ever_simpler(voxels):
        tries = (_covering(simpler, seen, axes) for axes in _AXIS_ORDERS)
        if fewest := min(filter(None, tries), key=len, default=None):
            boxes = _without_rings(fewest)
            if len(boxes) <= MOST_BOXES:
                break
    return Carving(tuple(boxes), turns_to_face_x(voxels), Census.of(voxels), Census.of(simpler))


def _ever_simpler(voxels: Voxels) -> Iterator[tuple[Voxels, set[Spot]]]:
    seen = in_sight(voxels)
    yield voxels, seen
    for within in _CLOSE_COLOURS:
        plainer = with_fewer_colours(voxels, within)
        if plainer != voxels:
            yield (voxels := plainer), seen
    share = _SHRINKING
    while True:
        smaller = shrunk(voxels, seen, share)
        yield smaller, in_sight(smaller)
        share *= _SHRINKING


def _covering(voxels: Voxels, seen: set[Spot], axes: Sequence[int]) -> list[Box] | None:
    """None if there are too many. A voxel that never shows takes any colour, or is left out."""
    taken: set[Spot] = set()
    boxes: list[Box] = []
    counts = Counter(voxels[at] for at in seen)

    def fits(block: list[range], colour: str) -> bool:
        spreads = counts[colour] > _DETAIL
        return all(
            at in voxels
            and at not in taken
            and (voxels[at] == colour or (spreads and at not in seen))
            for at in product(block[0], block[1], block[2])
        )

    for seed in sorted(seen):
        if seed in taken:
            continue
        if len(boxes) == MOST_BOXES:
            return None
        block, colour = [range(at, at + 1) for at in seed], voxels[seed]
        for axis in axes:
            start, stop = seed[axis], seed[axis] + 1
            while fits([*block[:axis], range(stop, stop + 1), *block[axis + 1 :]], colour):
                stop += 1
            while fits([*block[:axis], range(start - 1, start), *block[axis + 1 :]], colour):
                start -= 1
            block[axis] = range(start, stop)
        xs, ys, zs = block
        taken.update(product(xs, ys, zs))
        boxes.append(Box(xs.start, ys.start, zs.start, len(xs), len(ys), len(zs), colour))
    return boxes


def _without_rings(boxes: list[Box]) -> list[Box]:
    """Boxes that hide each other in a ring cannot be painted in any order, so one is cut."""
    while len(boxes) <= MOST_BOXES and (ring := _ring_in(boxes)):
        longest = max(ring, key=lambda box: max(box.w, box.d, box.h))
        boxes = [*(box for box in boxes if box is not longest), *_halves(longest)]
    return boxes


def _ring_in(boxes: list[Box]) -> list[Box]:
    for direction in DIRECTIONS:
        try:
            hidden = hidden_by([box.turned(direction) for box in boxes])
            TopologicalSorter(dict(enumerate(hidden))).prepare()
        except CycleError as cycle:
            return [boxes[index] for index in cycle.args[1]]
    return []


def _halves(box: Box) -> tuple[Box, Box]:
    half = (longest := max(box.w, box.d, box.h)) // 2
    if longest == box.w:
        return replace(box, w=half), replace(box, x=box.x + half, w=longest - half)
    if longest == box.d:
        return replace(box, d=half), replace(box, y=box.y + half, d=longest - half)
    return replace(box, h=half), replace(box, z=box.z + half, h=longest - half)
