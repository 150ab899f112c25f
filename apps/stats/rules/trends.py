"""A zoo's past in periods of equal length, from readings of its running totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

# Game days in a period, for each series of readings.
SPANS = (1, 14)
# Of each span. A new reading takes the place of the oldest.
READINGS_KEPT = 60


class Reading(NamedTuple):
    tick: int
    clock: int
    takings: int = 0
    sales: int = 0
    visitors: int = 0
    attractiveness: float = 0
    reproduction_score: float = 0


@dataclass(frozen=True)
class Period:
    """It ends at the world's `tick`, and has the scores of then. The last may be `under_way`."""

    tick: int
    takings: int
    sales: int
    visitors: int
    attractiveness: float
    reproduction_score: float
    under_way: bool

    @property
    def income(self) -> int:
        return self.takings + self.sales


def periods(readings: Sequence[Reading], now: Reading) -> list[Period]:
    """`readings` are in order. Until one has been dropped, the first period starts from nothing."""
    opening = [Reading(0, -1)] if len(readings) < READINGS_KEPT else []
    latest = [] if readings and readings[-1].clock == now.clock else [now]
    return [
        Period(
            end.tick,
            end.takings - start.takings,
            end.sales - start.sales,
            end.visitors - start.visitors,
            end.attractiveness,
            end.reproduction_score,
            under_way=end is now,
        )
        for start, end in pairwise([*opening, *readings, *latest])
    ]
