"""The visitors' walk, from the ticket offices along the edges of cells.

Corner (x, y) is the front one of cell (x, y). Walkways follow every habitat's border and go round
every building. Any other edge takes a footbridge, which is how an enclosed habitat is reached.
"""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.habitats.regions import Region
from apps.zoo.rules.state import Position, block

Corner = tuple[int, int]
# Its two ends, the lesser first.
Edge = tuple[Corner, Corner]


class Amenity(NamedTuple):
    at: Position
    reach: int


@dataclass(frozen=True)
class Walks:
    """`restful` are the walkways that an amenity shortens; `idle` amenities stand on no walkway."""

    walkways: frozenset[Edge]
    restful: frozenset[Edge]
    idle: frozenset[Position]
    steps: Mapping[Corner, float]
    came_from: Mapping[Corner, Corner]

    def steps_to(self, cells: Sequence[Position]) -> float:
        return self.steps[self.nearest_corner(cells)]

    def nearest_corner(self, cells: Sequence[Position]) -> Corner:
        return min(_corners_around(tuple(cells)), key=self.steps.__getitem__)

    def route_to(self, corner: Corner) -> list[Corner]:
        """From a ticket office."""
        route = [corner]
        while route[-1] in self.came_from:
            route.append(self.came_from[route[-1]])
        return route[::-1]


def walk_factor(tuning: HabitatTuning, steps: float) -> float:
    """The share of its appeal that an animal keeps, so many steps in."""
    nearness: float = 0.5 ** (steps / tuning.halving_steps)
    return tuning.far_appeal + (1 - tuning.far_appeal) * nearness


@lru_cache(maxsize=4096)
def corners_of(at: Position) -> tuple[Corner, ...]:
    x, y = at
    return (x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)


@lru_cache(maxsize=512)
def _corners_around(cells: Region) -> tuple[Corner, ...]:
    return tuple(dict.fromkeys(corner for at in cells for corner in corners_of(at)))


@lru_cache(maxsize=4096)
def edges_of(at: Position) -> tuple[tuple[Edge, Position], ...]:
    """Each side of a cell, with the cell beyond it."""
    x, y = at
    return (
        (((x - 1, y - 1), (x, y - 1)), (x, y - 1)),
        (((x - 1, y - 1), (x - 1, y)), (x - 1, y)),
        (((x, y - 1), (x, y)), (x + 1, y)),
        (((x - 1, y), (x, y)), (x, y + 1)),
    )


@lru_cache(maxsize=512)
def _edges_near(amenity: Amenity) -> frozenset[Edge]:
    (x, y), reach = amenity
    square = block(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1)
    return frozenset(edge for at in square for edge, _ in edges_of(at))


@lru_cache(maxsize=64)
def walks_through(
    regions: tuple[Region, ...],
    buildings: tuple[Position, ...],
    gates: tuple[Position, ...],
    amenities: tuple[Amenity, ...],
    amenity_step: float,
    footbridge_step: float,
) -> Walks:
    zone = {at: index for index, region in enumerate(regions) for at in region}
    lengths = {edge: 1.0 for at in buildings for edge, _ in edges_of(at)}
    bridges = {}
    for at, index in zone.items():
        for edge, beyond in edges_of(at):
            if zone.get(beyond) == index:
                bridges[edge] = footbridge_step
            else:
                lengths[edge] = 1.0
    walkways = frozenset(lengths)
    idle = frozenset(
        each.at for each in amenities if walkways.isdisjoint(edge for edge, _ in edges_of(each.at))
    )
    in_reach = (_edges_near(each) for each in amenities if each.at not in idle)
    restful = walkways.intersection(chain.from_iterable(in_reach))
    lengths |= dict.fromkeys(restful, amenity_step) | bridges
    # Land with no gate is only ever a picture.
    starts = [corner for gate in gates or zone for corner in corners_of(gate)]
    return Walks(walkways, restful, idle, *_shortest(lengths, starts))


def _shortest(
    lengths: Mapping[Edge, float], starts: Sequence[Corner]
) -> tuple[dict[Corner, float], dict[Corner, Corner]]:
    onward: dict[Corner, list[tuple[Corner, float]]] = {}
    for (one, other), length in lengths.items():
        onward.setdefault(one, []).append((other, length))
        onward.setdefault(other, []).append((one, length))
    # Longer than any walk, yet finite: a save can bring land that no gate leads to.
    endless = sum(lengths.values())
    steps, came_from = dict.fromkeys(onward, endless) | dict.fromkeys(starts, 0.0), {}
    queue = sorted((0.0, corner) for corner in starts)
    while queue:
        walked, corner = heapq.heappop(queue)
        if walked > steps[corner]:
            continue
        for following, length in onward[corner]:
            if walked + length < steps[following]:
                steps[following], came_from[following] = walked + length, corner
                heapq.heappush(queue, (walked + length, following))
    return steps, came_from
