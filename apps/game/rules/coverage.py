"""Research coverage: a centre learns from the nearest zoos."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np


class Centre(NamedTuple):
    zoo_id: int
    x: float
    y: float
    level: int
    covered_zoos: int
    unlocked_level: int


def new_unlocks(centres: Sequence[Centre], looking: Iterable[int]) -> Iterator[tuple[int, int]]:
    """A zoo id and a level, for each centre at an index in `looking` that covers a better one."""
    xs, ys, levels = np.array([(c.x, c.y, c.level) for c in centres]).reshape(-1, 3).T
    for index in looking:
        centre = centres[index]
        if not (levels > centre.unlocked_level).any():
            continue
        km2 = (xs - centre.x) ** 2 + (ys - centre.y) ** 2
        # The zoo itself is the nearest, at index 0; zoos tied for the last place all count.
        last = min(centre.covered_zoos, len(centres) - 1)
        best = int(levels[km2 <= np.partition(km2, last)[last]].max())
        if best > centre.unlocked_level:
            yield centre.zoo_id, best
