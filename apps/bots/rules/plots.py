"""How a bot divides its land, bought or not: a row of buildings at the back, and plots in front."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random

from apps.core.rules.randomness import seeded
from apps.zoo.rules import grid
from apps.zoo.rules.state import Position, block

SERVICE_ROW = 1


@dataclass(frozen=True, eq=False)
class Plot:
    columns: range
    rows: range

    @cached_property
    def in_order(self) -> Sequence[Position]:
        return block(self.columns[0], self.rows[0], len(self.columns), len(self.rows))

    @cached_property
    def cells(self) -> frozenset[Position]:
        return frozenset(self.in_order)

    @cached_property
    def surround(self) -> frozenset[Position]:
        """The cells that touch it by a side."""
        return frozenset(side for at in self.cells for side in grid.sides_of(at)) - self.cells

    @cached_property
    def corners(self) -> list[Position]:
        """Those at the back first."""
        columns, rows = self.columns, self.rows
        return [(x, y) for y in (rows[0], rows[-1]) for x in (columns[0], columns[-1])]


@lru_cache(maxsize=256)
def plots_of(seed: str, side: int, most_side: int) -> tuple[Plot, ...]:
    """Bands of plots of uneven widths, like a brick wall, and different in each zoo."""
    rng = seeded(seed, "plots")
    starts = [SERVICE_ROW + 1, *range(grid.LAUNCH_DEPTH + 1, most_side - side + 2, side)]
    return tuple(
        Plot(columns, range(*rows))
        for rows in pairwise([*starts, most_side + 1])
        for columns in _columns(rng, side, most_side)
    )


@lru_cache(maxsize=64)
def touching_among(plots: tuple[Plot, ...]) -> Mapping[Plot, Sequence[Plot]]:
    return {
        plot: [other for other in plots if not plot.surround.isdisjoint(other.cells)]
        for plot in plots
    }


def _columns(rng: Random, side: int, most_side: int) -> list[range]:
    widths = [side] * max(1, most_side // side)
    for index in rng.choices(range(len(widths)), k=max(0, most_side - sum(widths))):
        widths[index] += 1
    starts = [1 + sum(widths[:index]) for index in range(len(widths))]
    return [range(*columns) for columns in pairwise([*starts, most_side + 1])]
