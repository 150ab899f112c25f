"""What moves on the ground: visitors, their buses and cars, trucks and wild herds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, product

from django.utils.translation import gettext as _

from apps.core.rules.numbers import clamp
from apps.core.rules.randomness import draw, seeded
from apps.pages.drawing import art
from apps.pages.world.presenters.markers import Marker, shrinkage
from apps.pages.world.presenters.viewport import ACROSS, DOWN, Viewport, facing
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.sprites.rules.boxes import Sprite
from apps.sprites.rules.drawing import Point
from apps.trade.queries.surroundings import Truck
from apps.trade.rules.content import TradeTuning
from apps.trade.rules.trucks import faded_traffic
from apps.world.rules.content import MapTuning, SiteKind
from apps.world.rules.terrain import Ground, ground_at

_MOST_ZOOS, _MOST_STREAMS, _HERDS = 16, 14, 3
# What drives along the strongest streams, strongest first.
_VEHICLES = {"mine": ("bus", "car", "bus", "car", "car", "car"), "theirs": ("car", "bus", "car")}
_HERD_PLACES = ((0, 0), (-58, -14), (52, -24), (-6, -48))
# The length of the slide in world-life.css.
_GLIDE = 100
# Pixels between two looks at the ground under a way.
_SOUNDING = 12


@dataclass(frozen=True)
class Way:
    start: Point
    end: Point
    look: str = ""
    width: float = 0

    @property
    def path(self) -> str:
        return "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*self.start, *self.end)

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def part(self, first: float, last: float) -> "Way":
        (x, y), (to_x, to_y) = self.start, self.end
        start, end = ((x + (to_x - x) * share, y + (to_y - y) * share) for share in (first, last))
        return Way(start, end)


@dataclass(frozen=True)
class Mover:
    """CSS slides it along x; `track` turns that slide onto its way, and `upright` turns back."""

    id: str
    look: str
    href: str
    track: str
    upright: str
    title: str = ""
    places: tuple[Point, ...] = ((0, 0),)


class Traffic:
    def __init__(self, visible: VisibleMap, markers: list[Marker]) -> None:
        self._visible, self._player = visible, visible.player
        self._at = {marker.place.site.spot: marker.at for marker in markers}
        self._sites = {marker.place.site.pk: marker for marker in markers}
        self._zoos = {
            marker.place.site.zoo.pk: marker
            for marker in markers
            if marker.place.site.kind == SiteKind.ZOO
        }
        self._size = shrinkage(visible) ** 0.5
        # Visitors on their way to the player's zoo, by city id.
        self.sent: dict[int, float] = {}
        self.streams = list(self._streams())
        self.roads = list(self._busy_roads())
        self.trips: list[Way] = []
        self.trucks = list(self._trucks())
        self.wanderers = [*self._vehicles(), *self._herds()]

    def _busy_roads(self) -> Iterator[Way]:
        content, tick = self._visible.content, self._player.tick
        busy = content.one(TradeTuning).busy_traffic
        for road in self._visible.roads:
            start, end = self._sites.get(road.origin_id), self._zoos.get(road.zoo_id)
            if start and end:
                traffic = faded_traffic(content, road.traffic, tick - road.last_trip_at)
                if traffic >= busy:
                    yield Way(start.at, end.at, width=min(8, 3 + traffic / 2))

    def _streams(self) -> Iterator[Way]:
        """The strongest flows into the player's zoo, then into the nearest others."""
        sites = [each.site for each in self._visible.places if each.site.kind == SiteKind.ZOO]
        zoos = {site.zoo.pk: site.spot for site in sites[:_MOST_ZOOS]}
        inflows = self._visible.catchment.flows_to(list(zoos))
        self.sent = {flow.town.city.id: flow.sent for flow in inflows[self._player.zoo.pk]}
        flows = sorted(
            (-flow.sent, zoo_id, flow.town.city.spot)
            for zoo_id, inward in inflows.items()
            for flow in inward
            if flow.sent and flow.town.city.spot in self._at
        )
        for look in ("mine", "theirs"):
            some = [each for each in flows if (each[1] == self._player.zoo.pk) == (look == "mine")]
            for sent, zoo_id, city in some[:_MOST_STREAMS]:
                width = round(clamp(3.4 + math.sqrt(-sent) / 2, 0, 6) * self._size, 1)
                yield Way(self._at[city], self._at[zoos[zoo_id]], look, width)

    def _trucks(self) -> Iterator[Mover]:
        """Each covers this tick's part of its trip, and takes a ferry over water."""
        tick = self._player.tick
        for trip, way, title in self._truck_ways():
            self.trips.append(way)
            length = max(1, trip.arrives_at - trip.left_at)
            # From gate to gate, so that neither site hides it.
            now, soon = (
                0.12 + 0.8 * clamp((t - trip.left_at) / length, 0, 1) for t in (tick, tick + 1)
            )
            legs = _legs(self._player.seed, self._visible.viewport, way.part(now, soon))
            afloat, leg = max(legs, key=lambda each: each[1].length)
            yield from self._mover(
                f"truck-{trip.id}-{tick}",
                f"truck {way.look}",
                "ferry" if afloat else "delivery_truck",
                leg,
                0.8 if way.look == "mine" else 0.55,
                title=title,
            )

    def _truck_ways(self) -> Iterator[tuple[Truck, Way, str]]:
        mine = self._player.zoo.pk
        for trip in self._visible.trucks:
            start, end = self._sites.get(trip.origin_id), self._zoos.get(trip.zoo_id)
            if start and end:
                title = _("A truck from {origin} to {zoo}").format(
                    origin=start.place.site.name, zoo=end.place.site.name
                )
                yield (
                    trip,
                    Way(start.at, end.at, "mine" if trip.zoo_id == mine else "theirs"),
                    title,
                )
        for trip in self._visible.trucks_from_the_fog:
            # Where it leaves the fog must not point at where it comes from.
            angle = seeded(self._player.seed, "haul", trip.left_at).random() * math.tau
            edge = ACROSS * math.cos(angle), DOWN * math.sin(angle)
            yield trip, Way(edge, self._zoos[mine].at, "mine"), _("Your truck, from far away")

    def _vehicles(self) -> Iterator[Mover]:
        for look, kinds in _VEHICLES.items():
            ways = (way for way in self.streams if way.look == look)
            for number, (kind, way) in enumerate(zip(kinds, ways, strict=False)):
                for road in self._overland(way.part(0.2, 0.9)):
                    yield from self._mover(f"{kind}-{look}-{number}", kind, kind, road, 0.62)

    def _herds(self) -> Iterator[Mover]:
        """They head for old bones, if there are any to notice."""
        date, bones = self._player.sky.date, self._visible.bones
        kinds = self._visible.content.one(MapTuning).herds
        for number in range(_HERDS if date.season.migration else 0):
            rng = seeded(self._player.seed, "herd", date.day, number)
            angle = (number + rng.random()) / _HERDS * math.tau
            start = 0.85 * ACROSS * math.cos(angle), 0.85 * DOWN * math.sin(angle)
            goal = (
                self._at[bones[number % len(bones)].site.spot] if bones else (-start[1], DOWN / 2)
            )
            herds = draw(rng, kinds, 1, lambda each: each.weight)
            for herd, way in product(herds, self._overland(Way(start, goal).part(0, 0.92))):
                yield from self._mover(
                    f"herd-{number}", "herd", herd.sprite, way, 0.34, _HERD_PLACES
                )

    def _overland(self, way: Way) -> list[Way]:
        """Its longest dry leg, if that is worth the journey."""
        legs = _legs(self._player.seed, self._visible.viewport, way)
        dry = [leg for wet, leg in legs if not wet and leg.length > 3 * _SOUNDING]
        return sorted(dry, key=lambda leg: leg.length)[-1:]

    def _mover(
        self,
        name: str,
        look: str,
        key: str,
        way: Way,
        size: float,
        places: tuple[Point, ...] = ((0, 0),),
        title: str = "",
    ) -> Iterator[Mover]:
        """Nothing, if designers have removed the sprite."""
        if sprite := self._visible.content.table(Sprite).get(key):
            (x, y), (to_x, to_y) = way.start, way.end
            turn = math.degrees(math.atan2(to_y - y, to_x - x))
            stretch = max(1, way.length) / _GLIDE
            yield Mover(
                name,
                look,
                art.href(self._visible.content, sprite, facing(way.start, way.end)),
                track=f"translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({stretch:.4f})",
                upright=f"rotate({-turn:.1f}) scale({size * self._size / stretch:.4f})",
                title=title,
                places=tuple(sorted(places, key=lambda place: place[1])),
            )


@lru_cache(maxsize=4096)
def _legs(seed: int, viewport: Viewport, way: Way) -> list[tuple[bool, Way]]:
    """The way cut at each shore, and whether each leg is over water."""
    count = max(1, round(way.length / _SOUNDING))

    def is_wet(step: int) -> bool:
        point = way.part(0, (step + 0.5) / count).end
        return ground_at(seed, viewport.spot(point)) == Ground.WATER

    runs = ((wet, list(run)) for wet, run in groupby(range(count), is_wet))
    return [(wet, way.part(steps[0] / count, (steps[-1] + 1) / count)) for wet, steps in runs]
