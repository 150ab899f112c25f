"""Colour and temperature between cells. For display only: the rules read each cell's own values.

Points are in cells, and cell (x, y) covers x − 1 to x and y − 1 to y.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from apps.core.rules.numbers import clamp
from apps.zoo.rules.state import Position

Ramp = Sequence[tuple[float, str]]

HEAT: Ramp = (
    (-20, "#4b4fb5"),
    (-5, "#5c9fe6"),
    (8, "#a9e0e6"),
    (17, "#f7f3b5"),
    (27, "#f9ae56"),
    (40, "#dc4a3a"),
)
_SAND, _FOAM = "#f0e0ac", "#dcf7f7"
# The width, in cells, over which one biome gives way to the next.
_BORDER = 0.6
# Few shades, so that many tiles share one path.
_SHADES = 8


class Ground(NamedTuple):
    colour: str
    water: bool
    temperature: int


Land = Mapping[Position, Ground]


def mix(weighted: Iterable[tuple[str, float]]) -> str:
    colours, weights = zip(*weighted, strict=True)
    channels = zip(*(bytes.fromhex(colour[1:]) for colour in colours), strict=True)
    means = (sum(map(math.prod, zip(each, weights, strict=True))) for each in channels)
    return f"#{bytes(round(mean / sum(weights)) for mean in means).hex()}"


def along(ramp: Ramp, value: float) -> str:
    """The colour at a value, held level beyond the ramp's ends."""
    value = clamp(value, ramp[0][0], ramp[-1][0])
    (low, first), (high, second) = next(pair for pair in pairwise(ramp) if value <= pair[1][0])
    return mix([(first, high - value), (second, value - low)])


def temperature_at(land: Land, x: float, y: float) -> float:
    return sum(ground.temperature * share for ground, share in _shares(land, x, y, border=1))


def colour_at(land: Land, x: float, y: float) -> str:
    """Biomes fade into each other, and land meets water on a beach."""
    shares = _shares(land, x, y, _BORDER, _SHADES)
    if len({ground.colour for ground, _ in shares}) == 1:
        return shares[0][0].colour
    wet = [(ground.colour, share) for ground, share in shares if ground.water]
    dry = [(ground.colour, share) for ground, share in shares if not ground.water]
    if not (wet and dry):
        return mix(wet or dry)
    shore = ((0.1, mix(dry)), (0.3, _SAND), (0.45, _SAND), (0.55, _FOAM), (0.9, mix(wet)))
    return along(shore, sum(share for _, share in wet))


def _shares(
    land: Land, x: float, y: float, border: float, steps: int = 0
) -> list[tuple[Ground, float]]:
    """What each of the four nearest cells counts for at a point on the land."""
    near = [
        (land[column, row], across * down)
        for column, across in _sides(x, border, steps)
        for row, down in _sides(y, border, steps)
        if across and down and (column, row) in land
    ]
    total = sum(share for _, share in near)
    return [(ground, share / total) for ground, share in near]


def _sides(at: float, border: float, steps: int) -> tuple[tuple[int, float], ...]:
    edge = round(at)
    beyond = clamp(0.5 + (at - edge) / border, 0, 1)
    if steps:
        beyond = round(beyond * steps) / steps
    return (edge, 1 - beyond), (edge + 1, beyond)
