"""Where visitors walk: along cell edges. Corner (x, y) is the front one of cell (x, y)."""

import heapq
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from apps.zoo.rules.state import Position

Edge = tuple[Position, Position]

# What one edge costs to walk. Avenues run between every other row and column, so that trails
# merge into a tidy network.
_AVENUE, _LANE, _SHORE, _BRINK, _WATER = 1.0, 2.5, 1.5, 8.0, 40.0


@dataclass(frozen=True)
class Terrain:
    """`pens` gives the same number to all the cells under one animal."""

    cells: Collection[Position]
    water: Collection[Position]
    pens: Mapping[Position, int]

    def beside(self, edge: Edge) -> list[Position]:
        (x, y), (_, other_y) = sorted(edge)
        sides = [(x + 1, y), (x + 1, y + 1)] if y == other_y else [(x, y + 1), (x + 1, y + 1)]
        return [cell for cell in sides if cell in self.cells]

    def is_flooded(self, edge: Edge) -> bool:
        return all(cell in self.water for cell in self.beside(edge))

    def cost(self, edge: Edge) -> float | None:
        """None off the land, and through an animal."""
        sides = self.beside(edge)
        pens = [self.pens[cell] for cell in sides if cell in self.pens]
        if not sides or len(set(pens)) < len(pens):
            return None
        (x, y), (_, other_y) = edge
        cost = _AVENUE if (y % 2 == 1 if y == other_y else x % 2 == 0) else _LANE
        if len(sides) == 1:
            cost += _BRINK
        if self.is_flooded(edge):
            return cost + _WATER
        return cost + _SHORE * any(cell in self.water for cell in sides)


class Trails:
    """The easiest way to every corner from the nearest gate."""

    def __init__(self, terrain: Terrain, gates: Iterable[Position]) -> None:
        self._terrain = terrain
        self._reached: dict[Position, tuple[float, list[Position]]] = {}
        frontier = sorted((0.0, [gate]) for gate in gates)
        while frontier:
            spent, way = heapq.heappop(frontier)
            x, y = corner = way[-1]
            if corner in self._reached:
                continue
            self._reached[corner] = spent, way
            for onward in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if onward not in self._reached and (cost := terrain.cost((corner, onward))):
                    heapq.heappush(frontier, (spent + cost, [*way, onward]))

    def to(self, footprint: Collection[Position]) -> list[Position]:
        """The corners to pass. The last two are the ends of an edge that borders the footprint."""
        ways = [
            (self._reached[start][0] + cost, [*self._reached[start][1], end])
            for x, y in footprint
            for front_or_back in ((x, y), (x - 1, y - 1))
            for side in ((x - 1, y), (x, y - 1))
            for start, end in ((front_or_back, side), (side, front_or_back))
            if start in self._reached and (cost := self._terrain.cost((start, end)))
        ]
        return min(ways)[1]
