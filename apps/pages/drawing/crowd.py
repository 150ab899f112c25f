"""Visitors. Each is drawn standing, most of them at a fence; `crowd.js` makes it walk its route."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from apps.core.rules.randomness import seeded
from apps.pages.drawing import art
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import written
from apps.pages.drawing.walkways import Grounds, edges_along
from apps.sprites.rules.boxes import Sprite
from apps.sprites.rules.drawing import Point
from apps.zoo.rules.content import Kind
from apps.zoo.rules.habitats.layout import Exhibit
from apps.zoo.rules.habitats.walks import Corner, Edge, edges_of
from apps.zoo.rules.state import Estate, Position

# The most that are drawn: more in a zoo large enough for them.
_SMALL_CROWD, _LARGE_CROWD, _CELLS_A_VISITOR = 36, 60, 3
_SCALE = 0.68
# One visitor in so many goes shopping or resting, and one in so many is drawn on its way.
_ERRAND_EVERY, _WALKING_EVERY = 6, 4
_VIEWPOINTS = 4
# What a view is worth from a spot where the crowd would be hidden from us.
_UNSEEN = 0.6
# How far a visitor strays from the middle of a walkway, and steps up to what it came for.
_ASIDE, _STEP_UP = 0.04, 0.06
# A sprite's four directions, in order.
_HEADINGS = (1, 0), (0, 1), (-1, 0), (0, -1)


class Viewpoint(NamedTuple):
    """`route` starts at a ticket office, and its last edge is a side of the cell looked `at`."""

    route: list[Corner]
    at: Position


def crowd_size(estate: Estate) -> int:
    most = min(max(len(estate.cells) // _CELLS_A_VISITOR, _SMALL_CROWD), _LARGE_CROWD)
    return 0 if estate.zoo.on_holiday else min(sum(estate.zoo.leaving), most)


def visitors(grounds: Grounds) -> Iterator[Figure]:
    zoo, content, layout = grounds.estate.zoo, grounds.content, grounds.layout
    looks = [s for s in content.offered(Sprite) if s.key.startswith("visitor_") and s.turns]
    if not looks or not layout.exhibits:
        return
    draws = {number: layout.draw_of(each.habitat) for number, each in layout.exhibits.items()}
    views = {number: _viewpoints(grounds, each) for number, each in layout.exhibits.items()}
    errands, crowds = list(_errands(grounds)), dict.fromkeys(sorted(draws), 0)
    for index in range(crowd_size(grounds.estate)):
        rng = seeded(zoo.seed, "visitor", index)
        if errands and index % _ERRAND_EVERY == _ERRAND_EVERY - 1:
            goal = rng.choice(errands)
        else:
            # As seats are shared among parties: in proportion, and one more changes no other's.
            number = max(crowds, key=lambda each: draws[each] / (crowds[each] + 0.5))
            goal = views[number][crowds[number] % len(views[number])]
            crowds[number] += 1
        route = _points(goal, rng)
        legs = list(pairwise(route))
        on_its_way = index % _WALKING_EVERY == _WALKING_EVERY - 1
        start, end = rng.choice(legs) if on_its_way else legs[-1]
        look = seeded(zoo.seed, "look", index).choice(looks)
        yield Figure(
            f"visitor-{index}",
            "visitor",
            Plot.around(*_between(start, end, rng.random()), 0.06),
            look,
            art.href(content, look, _direction(start, end)),
            _SCALE,
            route=",".join(written(*point) for point in route),
        )


def _viewpoints(grounds: Grounds, exhibit: Exhibit) -> list[Viewpoint]:
    """The stretches of its fence that are closest to what draws visitors, the best first."""
    layout, home = grounds.layout, exhibit.habitat
    border = {
        edge: at for at in home.cells for edge, _ in edges_of(at) if edge in layout.walks.walkways
    }
    routes = _routes_round(list(border), grounds.approaches[home.id])
    sights = [
        (Plot.of_cells(*each.footprint[0], each.width, each.depth).middle, each.serial)
        for each in exhibit.animals
    ]

    def view_from(edge: Edge) -> float:
        spot, in_front = _between(*edge, 0.5), (edge[0][0] + 1, edge[0][1] + 1)
        view = sum(layout.residents[n].draw / (1 + math.dist(spot, at)) for at, n in sights)
        return view * (_UNSEEN if in_front in grounds.occupants else 1)

    best = sorted((edge for edge in border if edge[0] in routes), key=view_from, reverse=True)
    return [Viewpoint(_onto(edge, routes), border[edge]) for edge in best[:_VIEWPOINTS]]


def _routes_round(border: Sequence[Edge], approach: list[Corner]) -> dict[Corner, list[Corner]]:
    """To each corner that can be reached by the approach, then along the border."""
    onward = defaultdict(list)
    for one, other in border:
        onward[one].append(other)
        onward[other].append(one)
    routes, reached = {approach[-1]: approach}, [approach[-1]]
    for corner in reached:
        for following in onward[corner]:
            if following not in routes:
                routes[following] = [*routes[corner], following]
                reached.append(following)
    return routes


def _errands(grounds: Grounds) -> Iterator[Viewpoint]:
    """To gift shops and amenities, but for those that would take a footbridge of their own."""
    walks = grounds.layout.walks
    shops = [(each.x, each.y) for each in grounds.estate.buildings if each.kind == Kind.GIFT_SHOP]
    drawn = walks.walkways | grounds.footbridges
    for at in (*shops, *sorted(grounds.bays - walks.idle)):
        # The last is a side that faces us, if it has one.
        edge = [edge for edge, _ in edges_of(at) if edge in walks.walkways][-1]
        route = _onto(edge, {corner: walks.route_to(corner) for corner in edge})
        if drawn.issuperset(edges_along(route)):
            yield Viewpoint(route, at)


def _onto(edge: Edge, routes: dict[Corner, list[Corner]]) -> list[Corner]:
    near, far = sorted(edge, key=lambda corner: len(routes[corner]))
    return [*routes[near], far]


def _points(goal: Viewpoint, rng: Random) -> list[Point]:
    """The last short step turns the visitor to face the cell."""
    *corners, far = goal.route
    x, y = stop = _between(corners[-1], far, rng.uniform(0.15, 0.85))
    edge, cell = _between(corners[-1], far, 0.5), Plot.of_cells(*goal.at).middle
    facing = x + 2 * _STEP_UP * (cell[0] - edge[0]), y + 2 * _STEP_UP * (cell[1] - edge[1])
    aside = rng.uniform(-_ASIDE, _ASIDE)
    return [(x + aside, y - aside) for x, y in (*corners, stop, facing)]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _direction(start: Point, end: Point) -> int:
    ahead = [(end[0] - start[0]) * x + (end[1] - start[1]) * y for x, y in _HEADINGS]
    return ahead.index(max(ahead))
