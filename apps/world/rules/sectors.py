"""The map cut into rectangles of about as many zoos each, for workers to share."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from apps.world.rules.nearby import Floats

# Beyond any site, and a number that JSON can hold.
_FAR_KM = 1e12


class Sector(NamedTuple):
    """It holds its west and north sides, and not the other two."""

    west: float = -_FAR_KM
    north: float = -_FAR_KM
    east: float = _FAR_KM
    south: float = _FAR_KM

    def holds(self, x: float, y: float) -> bool:
        return self.west <= x < self.east and self.north <= y < self.south

    def widened(self, km: float) -> "Sector":
        """With all that lies within so many km of it, and a little more."""
        return Sector(self.west - km, self.north - km, self.east + km + 1, self.south + km + 1)


def sectors_for(spots: ArrayLike, size: int) -> list[Sector]:
    """They cover the whole plane once, so they stay right when more zoos are founded."""
    return list(_cut(Sector(), np.asarray(spots, dtype=float).reshape(-1, 2), size))


def _cut(sector: Sector, spots: Floats, size: int) -> Iterator[Sector]:
    parts = -(-len(spots) // size)
    if parts < 2 or not (spread := np.ptp(spots, axis=0)).any():
        yield sector
        return
    axis = int(spread.argmax())
    along = np.sort(spots[:, axis])
    # Past the first value, or spots in one line would all stay on one side.
    at = max(len(along) * (parts // 2) // parts, int(along.searchsorted(along[0], side="right")))
    line, before = float(along[at]), spots[:, axis] < along[at]
    low, high = Sector._fields[axis], Sector._fields[axis + 2]
    yield from _cut(sector._replace(**{high: line}), spots[before], size)
    yield from _cut(sector._replace(**{low: line}), spots[~before], size)
