"""From kilometres to the map's picture, whose middle is the player's zoo."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from apps.sprites.rules.drawing import Frame, Point
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.nearby import pairs_within

FRAME = Frame(-515, -412, 1030, 770)
# The half-axes of the view. It is tilted less than the zoo, to leave room for names.
ACROSS, DOWN = 490, 325
_SPREADING_ROUNDS = 12


@dataclass(frozen=True)
class Viewport:
    centre: Spot
    radius_km: float

    def point(self, spot: Spot) -> Point:
        """East runs down to the right and south down to the left, as in the zoo."""
        east, south = spot.x - self.centre.x, spot.y - self.centre.y
        unit = self.radius_km * math.sqrt(2)
        return (east - south) / unit * ACROSS, (east + south) / unit * DOWN

    def spot(self, point: Point) -> Spot:
        half = self.radius_km * math.sqrt(2) / 2
        across, down = point[0] / ACROSS * half, point[1] / DOWN * half
        return Spot(self.centre.x + down + across, self.centre.y + down - across)

    def shows(self, spot: Spot) -> bool:
        return distance_km(self.centre, spot) <= self.radius_km


def spread(points: Sequence[Point], gap: float) -> Sequence[Point]:
    """Nudge apart points that are closer than `gap`, within the view. The first stays put."""
    return _spread(tuple(points), gap)


# Sites never move, and few are founded.
@lru_cache(maxsize=128)
def _spread(points: Sequence[Point], gap: float) -> Sequence[Point]:
    at = np.array(points, dtype=float)
    # Two sites on one spot need a direction to part in.
    at[1:, 0] += np.arange(1, len(at)) * 1e-3
    for _ in range(_SPREADING_ROUNDS):
        pushes = np.zeros_like(at)
        for ones, others, squares in pairs_within(at, at, gap):
            lengths = np.maximum(np.sqrt(squares), 1e-9)
            np.add.at(pushes, ones, (at[ones] - at[others]) * (gap / lengths - 1)[:, None])
        at[1:] += 0.4 * pushes[1:]
        at /= np.maximum(1, np.hypot(at[:, 0] / ACROSS, at[:, 1] / DOWN) / 0.97)[:, None]
    return [(round(x, 1), round(y, 1)) for x, y in at.tolist()]


def facing(start: Point, end: Point) -> int:
    """The direction of a sprite that goes from one point to the other."""
    right, down = end[0] >= start[0], end[1] >= start[1]
    return (0 if right else 1) if down else (3 if right else 2)
