"""What a species' numbers usually are at a level, learnt from the other species."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem
from apps.core.rules.numbers import clamp
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.content import Species

# The columns that grow with the level.
CURVED = "price", "appeal", "rations", "growth_ticks", "reception_ticks", "breeding_ticks"
FAR = 3
# From this many, one odd species cannot move its level's median.
_ENOUGH_PEERS = 3
_BELOW = gettext_noop("It is far below the curve of level {level}, which gives {usual}.")
_ABOVE = gettext_noop("It is far above the curve of level {level}, which gives {usual}.")


class Curve:
    """Works on logarithms, since each level multiplies the one below."""

    def __init__(self, species: Sequence[Species], column: str) -> None:
        points = [
            (each.level, each.width * each.depth, math.log(getattr(each, column)))
            for each in species
            if getattr(each, column) > 0
        ]
        small = _medians([(level, value) for level, cells, value in points if cells == 1])
        powers = [
            (value - small[level]) / math.log(cells)
            for level, cells, value in points
            if cells > 1 and level in small
        ]
        # A larger animal's figure is that of one cell, times its cells to this power.
        self._power = clamp(median(powers), 0, 1) if powers else 0
        self._levels = _medians(
            [(level, value - self._power * math.log(cells)) for level, cells, value in points]
        )

    def knows(self, level: int) -> bool:
        return level in self._levels or len(self._levels) > 1

    def at(self, level: int, cells: int) -> float:
        return math.exp(self._one_cell(level)) * math.pow(cells, self._power) if self._levels else 0

    def _one_cell(self, level: int) -> float:
        """A level with no species is on the line through the levels either side, or the nearest."""
        nearest = sorted(self._levels, key=lambda known: abs(known - level))
        first, *others = nearest
        if first == level or not others:
            return self._levels[first]
        second = next((each for each in others if (each < level) != (first < level)), others[0])
        step = (self._levels[second] - self._levels[first]) / (second - first)
        return self._levels[first] + step * (level - first)


def rounded(value: float) -> float:
    """To two digits, as a designer would write it."""
    short = float(f"{value:.2g}")
    return int(short) if short.is_integer() else short


def curve_warnings(content: Catalogue) -> Iterator[Problem]:
    every = content.offered(Species)
    for species in every:
        yield from far_from_the_curve(species, [each for each in every if each is not species])


def far_from_the_curve(species: Species, others: Sequence[Species]) -> Iterator[Problem]:
    peers = 1 + sum(each.level == species.level for each in others)
    for column in CURVED:
        curve = Curve([*others, species] if peers >= _ENOUGH_PEERS else others, column)
        value = getattr(species, column)
        usual = curve.at(species.level, species.width * species.depth)
        if not curve.knows(species.level) or usual / FAR <= value <= usual * FAR:
            continue
        message = _ABOVE if value > usual else _BELOW
        params = {"level": species.level, "usual": rounded(usual)}
        yield Problem(species.table, species.key, column, message, params)


def _medians(values: Sequence[tuple[int, float]]) -> dict[int, float]:
    by_level = defaultdict(list)
    for level, value in values:
        by_level[level].append(value)
    return {level: median(found) for level, found in by_level.items()}
