import math
from typing import NamedTuple


class Spot(NamedTuple):
    """A place on the map, in km east and south of the world's centre."""

    x: float
    y: float


def distance_km(first: Spot, second: Spot) -> float:
    return math.dist(first, second)
