"""Research coverage: a centre learns from the nearest zoos."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from apps.world.rules.nearby import spots_by_centre

# Any would do: it doubles for a centre until it holds all the zoos covered.
_FIRST_RADIUS_KM = 500


class Centre(NamedTuple):
    zoo_id: int
    x: float
    y: float
    level: int
    covered_zoos: int
    unlocked_level: int


def new_unlocks(centres: Sequence[Centre], looking: Iterable[int]) -> Iterator[tuple[int, int]]:
    """A zoo id and a level, for each centre at an index in `looking` that covers a better one."""
    spots = np.array([(each.x, each.y) for each in centres]).reshape(-1, 2)
    levels = np.array([each.level for each in centres], dtype=int)
    top, radius_km = levels.max(initial=0), _FIRST_RADIUS_KM
    left = [index for index in looking if centres[index].unlocked_level < top]
    while left:
        searched, left = left, []
        for at, near, km2 in spots_by_centre(spots[searched], spots, radius_km):
            centre = centres[searched[at]]
            # The zoo itself is the nearest, at index 0; zoos tied for the last place all count.
            last = min(centre.covered_zoos, len(centres) - 1)
            if len(near) <= last:
                left.append(searched[at])
                continue
            best = int(levels[near[km2 <= np.partition(km2, last)[last]]].max())
            if best > centre.unlocked_level:
                yield centre.zoo_id, best
        radius_km *= 2
