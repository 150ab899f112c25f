"""Colours as the eye compares them, in CIELAB. Each is written #rrggbb."""

import math
from functools import lru_cache
from typing import NamedTuple

# From linear sRGB to XYZ, as shares of daylight's white.
_TO_XYZ = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)


class Lab(NamedTuple):
    lightness: float
    red: float
    yellow: float

    @property
    def chroma(self) -> float:
        return math.hypot(self.red, self.yellow)

    def degrees_from(self, other: "Lab") -> float:
        """How far apart two hues are on the colour wheel."""
        turn = math.atan2(self.yellow, self.red) - math.atan2(other.yellow, other.red)
        return abs(math.degrees(math.remainder(turn, math.tau)))


@lru_cache(maxsize=8192)
def perceived(colour: str) -> Lab:
    linear = [_linear(channel / 255) for channel in bytes.fromhex(colour[1:])]
    x, y, z = (_compressed(sum(map(math.prod, zip(row, linear, strict=True)))) for row in _TO_XYZ)
    return Lab(116 * y - 16, 500 * (x - y), 200 * (y - z))


def distance(one: str, other: str) -> float:
    """Delta E of 1976: about 2 can just be seen, and black is 100 from white."""
    return math.dist(perceived(one), perceived(other))


def blend(start: str, end: str, share: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return f"#{bytes(round(a + (b - a) * share) for a, b in pairs).hex()}"


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)


def _compressed(share: float) -> float:
    return math.cbrt(share) if share > 0.008856 else 7.787 * share + 16 / 116
