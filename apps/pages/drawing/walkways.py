"""The visitors' side of the fences: walkways, footbridges, paved cells and lamps."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from apps.content.rules.catalogue import Catalogue
from apps.pages.drawing import seasons
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.light import Light
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.content import Biome
from apps.zoo.rules.habitats.content import DecorationKind, Role
from apps.zoo.rules.habitats.layout import Layout, suits_its_ground
from apps.zoo.rules.habitats.walks import Corner, Edge, edges_of
from apps.zoo.rules.state import Estate, Position

_LAMPS_APART, _LAMP_SCALE, _LAMP_ASIDE = 2, 0.7, 0.11


@dataclass(frozen=True)
class Walkways:
    """Flat paths, in cells. `restful` lies over the paths and boardwalks that it shortens."""

    paths: str = ""
    boardwalks: str = ""
    restful: str = ""
    footbridges: str = ""
    plazas: str = ""
    bays: str = ""


class Grounds:
    """Which land is the animals', and which the visitors'.

    `pens` gives the habitat's id for each cell inside a fence. An amenity's cell is a bay outside.
    """

    def __init__(self, estate: Estate, content: Catalogue, layout: Layout) -> None:
        self.estate, self.content, self.layout = estate, content, layout
        self.occupants = estate.occupants()
        self.bays = {
            (each.x, each.y)
            for each in estate.decorations
            if content.get(DecorationKind, each.kind).role == Role.AMENITY
            and suits_its_ground(estate, content, each)
        }
        self.pens = {at: home.id for at, home in layout.habitat_at.items() if at not in self.bays}
        self.water = {
            at for at, home in layout.habitat_at.items() if content.get(Biome, home.biome).water
        }
        walks = layout.walks
        self.approaches = {
            number: walks.route_to(walks.nearest_corner(exhibit.habitat.cells))
            for number, exhibit in layout.exhibits.items()
        }
        walked = {edge for route in self.approaches.values() for edge in edges_along(route)}
        self.footbridges = walked - walks.walkways

    def walkways(self) -> Walkways:
        walks, dry_land = self.layout.walks, self.estate.cells.keys() - self.water
        ashore = walks.walkways.intersection(edge for at in dry_land for edge, _ in edges_of(at))
        return Walkways(
            _lines(ashore),
            _lines(walks.walkways - ashore),
            _lines(walks.restful),
            _lines(self.footbridges),
            _squares((each.x, each.y) for each in self.estate.buildings),
            _squares(self.bays - self.water),
        )

    def lamps(self, light: Light | None) -> Iterator[Figure]:
        """Spaced out along the walkways, where no animal stands just behind."""
        sprite = self.content.table(Sprite).get(seasons.LAMP_POST)
        if sprite is None:
            return
        corners = {corner for edge in self.layout.walks.walkways for corner in edge}
        lit: list[Corner] = []
        for x, y in sorted(corners - self.occupants.keys(), reverse=True):
            if all(abs(x - at[0]) + abs(y - at[1]) > _LAMPS_APART for at in lit):
                lit.append((x, y))
                aside = _LAMP_ASIDE if (x + 1, y) in self.estate.cells else -_LAMP_ASIDE
                plot = Plot.around(x + aside, y - aside, 0.02)
                href = seasons.href(self.content, sprite, light)
                yield Figure(f"lamp-{x}-{y}", "lamp", plot, sprite, href, _LAMP_SCALE)


def edges_along(route: Iterable[Corner]) -> Iterator[Edge]:
    return ((min(ends), max(ends)) for ends in pairwise(route))


def _lines(edges: Iterable[Edge]) -> str:
    return "".join(f"M{x} {y}{'h' if x < to_x else 'v'}1" for (x, y), (to_x, _) in sorted(edges))


def _squares(cells: Iterable[Position]) -> str:
    return "".join(f"M{x} {y}h-1v-1h1z" for x, y in sorted(cells))
