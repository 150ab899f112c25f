"""Paths, and the visitors on them. Each is drawn standing; `crowd.js` makes it walk its route."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.pages.drawing import art, seasons
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import written
from apps.pages.drawing.light import Light
from apps.pages.drawing.trails import Edge, Terrain, Trails
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import Estate, Position
from apps.zoo.rules.visitors import by_draw

MOST_VISITORS = 36
_SHOPPER_EVERY = 5
_SCALE = 0.85


class Walks:
    def __init__(self, estate: Estate, content: Catalogue) -> None:
        self._estate, self._content = estate, content
        self._terrain = Terrain(
            estate.cells,
            water={at for at, cell in estate.cells.items() if content.get(Biome, cell.biome).water},
            pens={at: animal.serial for animal in estate.placed for at in animal.footprint},
        )
        trails = Trails(self._terrain, self._doors(Kind.TICKET_OFFICE))
        self._to_animals = [trails.to(animal.footprint) for animal in by_draw(estate, content)]
        self._to_shops = [trails.to([door]) for door in self._doors(Kind.GIFT_SHOP)]
        to_buildings = [trails.to([(each.x, each.y)]) for each in estate.buildings]
        ways = [*self._to_animals, *to_buildings]
        self._edges = sorted({(min(e), max(e)) for way in ways for e in pairwise(way)})

    @property
    def paths(self) -> str:
        return _drawn(edge for edge in self._edges if not self._terrain.is_flooded(edge))

    @property
    def boardwalks(self) -> str:
        return _drawn(edge for edge in self._edges if self._terrain.is_flooded(edge))

    def lamps(self, light: Light | None) -> Iterator[Figure]:
        """Beside the path, at the corners where avenues cross, and never in an animal's face."""
        sprite = self._content.table(Sprite).get(seasons.LAMP_POST)
        dry = {at for edge in self._edges if not self._terrain.is_flooded(edge) for at in edge}
        kept_clear = {at for animal in self._estate.placed for at in animal.footprint}
        for x, y in sorted(dry - kept_clear):
            if sprite and x % 2 == 0 and y % 2 == 1 and (x, y) in self._estate.cells:
                plot = Plot.around(x - 0.13, y - 0.06, 0.02)
                href = seasons.href(self._content, sprite, light)
                yield Figure(f"lamp-{x}-{y}", "lamp", plot, sprite, href)

    def visitors(self) -> Iterator[Figure]:
        zoo, content = self._estate.zoo, self._content
        looks = [s for s in content.offered(Sprite) if s.key.startswith("visitor_") and s.turns]
        if zoo.on_holiday or not looks or not self._to_animals:
            return
        for index in range(min(sum(zoo.leaving), MOST_VISITORS)):
            rng = seeded(zoo.seed, "visitor", index)
            shops = self._to_shops and index % _SHOPPER_EVERY == _SHOPPER_EVERY - 1
            ways = self._to_shops if shops else self._to_animals
            # Skewed towards the start of the list, where the biggest draws are.
            *corners, last = ways[int(rng.random() ** 1.4 * len(ways))]
            aside = rng.uniform(-0.06, 0.06)
            points = [*corners, _between(corners[-1], last, rng.uniform(0.3, 0.9))]
            route = [(x + aside, y - aside) for x, y in points]
            stands = _between(*rng.choice(list(pairwise(route))), rng.random())
            look = looks[index % len(looks)]
            yield Figure(
                f"visitor-{index}",
                "visitor",
                Plot.around(*stands),
                look,
                art.href(content, look, rng.randrange(2)),
                _SCALE,
                route=",".join(written(*point) for point in route),
            )

    def _doors(self, kind: Kind) -> list[Position]:
        return [(each.x, each.y) for each in self._estate.buildings if each.kind == kind]


def _between(
    start: tuple[float, float], end: tuple[float, float], share: float
) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _drawn(edges: Iterable[Edge]) -> str:
    """Flat, in cells."""
    return "".join(f"M{written(*start)}L{written(*end)}" for start, end in edges)
