import math
from typing import NamedTuple


class Spot(NamedTuple):
    """A place on the map, in km east and south of the world's centre."""

    x: float
    y: float


def distance_km(first: Spot, second: Spot) -> float:
    return math.dist(first, second)


def part_way(start: Spot, end: Spot, share: float) -> Spot:
    return Spot(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
