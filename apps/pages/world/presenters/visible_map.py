"""All that one player may see of the world. Nothing in the fog gets past this module."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property

from apps.cities.queries import Catchment, catchment_around, outlook_of
from apps.cities.rules.content import CityTuning
from apps.cities.rules.deals import Outlook
from apps.cities.rules.towns import Town, town_at
from apps.core.rules.refusals import Refusal, attempt
from apps.expeditions.rules.content import Difficulty, ZoneKind
from apps.expeditions.rules.zones import Area
from apps.game.rules.graveyard import can_be_noticed
from apps.pages.context import PageContext
from apps.pages.world.presenters.viewport import Viewport
from apps.pages.world.queries import MapSite, sites_around
from apps.pages.world.selection import MapSelection
from apps.trade.queries.surroundings import OpenLot, arrivals_at, open_lots_of
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind, LabOffer
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import distance_km
from apps.world.rules.messages import WorldRefusal
from apps.world.rules.view import view_km
from apps.zoo.rules.exploring import radius_at_zoom


@dataclass(frozen=True)
class VisibleSite:
    site: MapSite
    km: float
    town: Town | None = None
    lots: list[OpenLot] = field(default_factory=list)
    offers: list[LabOffer] = field(default_factory=list)

    def on_sale(self, babies: bool) -> int:
        ages = [lot.baby for lot in self.lots] + [offer.baby for offer in self.offers]
        return ages.count(babies)


class VisibleMap:
    """`choice` is what is left of the player's once `refusal`, if any, has been taken out of it."""

    def __init__(
        self,
        player: PageContext,
        asked: MapSelection,
        last_site: int | None = None,
        last_zoom: int = 0,
    ) -> None:
        self.player, self.content, self.home = player, player.content, player.zoo.site
        self.level = player.zoo.map_level
        self._centre = self.home.spot
        self._view_km = view_km(self.content, self.level)
        self._reach_km = max(self._view_km, self.content.one(CityTuning).reach_km)
        sites = sites_around(self._centre, self._reach_km)
        self._towns = {
            site.pk: town_at(player.next_sky, site.city)
            for site in sites
            if site.kind == SiteKind.CITY
        }
        seen = [site for site in sites if self._sees(site)]
        zoo_ids = [site.zoo.pk for site in seen if site.kind == SiteKind.ZOO]
        trucks, self.roads, self.bought = arrivals_at(zoo_ids, player.zoo.pk, player.tick)
        self._explored = self._explore(seen, open_lots_of(zoo_ids, player.zoo.pk, player.tick))
        # A truck must not give away a hidden site.
        self.trucks = [truck for truck in trucks if truck.origin_id in self._explored]
        self.trucks_from_the_fog = [
            truck
            for truck in trucks
            if truck.zoo_id == player.zoo.pk and truck.origin_id not in self._explored
        ]
        self.chosen = self._explored.get(asked.site or last_site or 0)
        self.refusal: Refusal | None = None
        if asked.fog or (asked.site and not self.chosen):
            self.refusal = Refusal(WorldRefusal.ZONE_NOT_EXPLORED)
        usual_zoom = self.zoom_showing(self.chosen, last_zoom)
        self.zoom = usual_zoom if asked.zoom is None else asked.zoom
        if isinstance(
            locked := attempt(radius_at_zoom, self.content, self.level, self.zoom), Refusal
        ):
            self.refusal, self.zoom = locked, self.level
        self.viewport = Viewport(self._centre, view_km(self.content, self.zoom))
        site_id = self.chosen.site.pk if self.chosen else None
        self.choice = replace(asked, site=site_id, zoom=self.zoom, fog=False)

        shown = [place for place in self._explored.values() if place.km <= self.viewport.radius_km]
        self.bones = [place for place in shown if place.site.kind == SiteKind.GRAVEYARD]
        self.places = [place for place in shown if place.site.kind != SiteKind.GRAVEYARD]

    @property
    def explored(self) -> list[VisibleSite]:
        """`places`, then those that only a wider zoom shows."""
        return [each for each in self._explored.values() if each.site.kind != SiteKind.GRAVEYARD]

    def is_home(self, place: VisibleSite) -> bool:
        return place.site.pk == self.home.pk

    def area_at(self, site: MapSite) -> Area:
        kind, difficulty = site.zone
        rows = self.content.get(ZoneKind, kind), self.content.get(Difficulty, difficulty)
        return Area(site.pk, site.name, *rows, site.spot)

    def zoom_showing(self, place: VisibleSite | None, closest: int) -> int:
        """The closest zoom, from that one out, that has the place in view."""
        km, zooms = place.km if place else 0, range(closest, self.level)
        return next((zoom for zoom in zooms if km <= view_km(self.content, zoom)), self.level)

    @cached_property
    def catchment(self) -> Catchment:
        """It may hold cities in the fog: show only those that are `places`."""
        towns = list(self._towns.values())
        return catchment_around(self.player.next_sky, self._centre, self._reach_km, towns)

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.player.zoo, self.player.next_sky, self.catchment)

    def _sees(self, site: MapSite) -> bool:
        hidden = site.kind == SiteKind.GRAVEYARD and not can_be_noticed(self.content, self.level)
        return not hidden and distance_km(self._centre, site.spot) <= self._view_km

    def _explore(self, sites: list[MapSite], open_lots: list[OpenLot]) -> dict[int, VisibleSite]:
        """By site id: the player's zoo, then the nearest first."""
        lots = defaultdict(list)
        for lot in open_lots:
            lots[lot.state.seller_id].append(lot)
        places = [
            VisibleSite(
                site,
                distance_km(self._centre, site.spot),
                self._towns.get(site.pk),
                lots[site.zoo.pk] if site.kind == SiteKind.ZOO else [],
                [offer for offer in self._offers(site) if (site.pk, offer.key) not in self.bought],
            )
            for site in sites
        ]
        places.sort(key=lambda place: (not self.is_home(place), place.km, place.site.pk))
        return {place.site.pk: place for place in places}

    def _offers(self, site: MapSite) -> list[LabOffer]:
        if site.kind != SiteKind.LAB:
            return []
        kind = self.content.get(LabKind, site.lab.kind)
        return labs.offers_at(self.content, kind, site.lab.secret, self.player.tick)
