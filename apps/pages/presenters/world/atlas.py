"""All that one player may see of the world. Nothing in the fog gets past this module."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property

from apps.cities.queries import Catchment, catchment_around, outlook_of
from apps.cities.rules.content import CityTuning
from apps.cities.rules.dealings import Outlook
from apps.cities.rules.towns import Town
from apps.core.rules.refusals import Refusal, attempt
from apps.game.rules.graveyard import can_be_noticed
from apps.pages.presenters.play import Play
from apps.pages.presenters.world.choice import Choice
from apps.pages.rules.lens import Lens
from apps.trade.models import Delivery, Lot
from apps.trade.queries.labs import rare_offers_bought
from apps.trade.queries.lots import open_lots_in_view
from apps.trade.queries.roads import deliveries_in_view
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind, LabOffer
from apps.world.models import Site
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import distance_km
from apps.world.rules.messages import WorldWhy
from apps.world.rules.view import view_km
from apps.zoo.rules.exploring import radius_at_zoom


@dataclass(frozen=True)
class Place:
    site: Site
    km: float
    town: Town | None = None
    lots: list[Lot] = field(default_factory=list)
    offers: list[LabOffer] = field(default_factory=list)

    def on_sale(self, babies: bool) -> int:
        ages = [lot.animal.baby for lot in self.lots] + [offer.baby for offer in self.offers]
        return ages.count(babies)


class Atlas:
    """`choice` is what is left of the player's once `refusal`, if any, has been taken out of it."""

    def __init__(self, play: Play, asked: Choice, last_site: int | None = None) -> None:
        self.play, self.content, self.home = play, play.content, play.zoo.site
        self.level = play.zoo.map_level
        self._explored = self._explore()
        self.chosen = self._explored.get(asked.site or last_site or 0)
        self.refusal: Refusal | None = None
        if asked.fog or (asked.site and not self.chosen):
            self.refusal = Refusal(WorldWhy.ZONE_NOT_EXPLORED)
        self.zoom = self._closest_zoom() if asked.zoom is None else asked.zoom
        if isinstance(
            locked := attempt(radius_at_zoom, self.content, self.level, self.zoom), Refusal
        ):
            self.refusal, self.zoom = locked, self.level
        self.lens = Lens(self.home.spot, view_km(self.content, self.zoom))
        site_id = self.chosen.site.pk if self.chosen else None
        self.choice = replace(asked, site=site_id, zoom=self.zoom, fog=False)

        shown = [place for place in self._explored.values() if self.lens.shows(place.site.spot)]
        self.bones = [place for place in shown if place.site.kind == SiteKind.GRAVEYARD]
        self.places = [place for place in shown if place.site.kind != SiteKind.GRAVEYARD]

    @cached_property
    def catchment(self) -> Catchment:
        """It may hold cities in the fog: show only those that are `places`."""
        radius = max(view_km(self.content, self.level), self.content.one(CityTuning).reach_km)
        return catchment_around(self.play.next_sky, self.home.spot, radius)

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.play.zoo, self.play.next_sky, self.catchment)

    @cached_property
    def deliveries(self) -> list[Delivery]:
        return deliveries_in_view(self.play.zoo, self.content)

    def _explore(self) -> dict[int, Place]:
        """By site id: the player's zoo, then the nearest first."""
        sites = Site.objects.within(self.home.spot, view_km(self.content, self.level))
        if not can_be_noticed(self.content, self.level):
            sites = sites.exclude(kind=SiteKind.GRAVEYARD)
        towns = {town.city.id: town for town in self.catchment.towns}
        lots = defaultdict(list)
        for lot in open_lots_in_view(self.play.zoo, self.content, self.play.tick):
            lots[lot.seller.site_id].append(lot)
        bought = rare_offers_bought(self.play.zoo, self.play.tick)
        places = [
            Place(
                site,
                distance_km(self.home.spot, site.spot),
                towns.get(site.pk),
                lots[site.pk],
                [offer for offer in self._offers(site) if (site.pk, offer.key) not in bought],
            )
            for site in sites.select_related("zoo__bot", "lab", "zone")
            # A city sown since the towns were read shows next time.
            if site.kind != SiteKind.CITY or site.pk in towns
        ]
        places.sort(key=lambda place: (place.site != self.home, place.km, place.site.pk))
        return {place.site.pk: place for place in places}

    def _offers(self, site: Site) -> list[LabOffer]:
        if site.kind != SiteKind.LAB:
            return []
        kind = self.content.get(LabKind, site.lab.kind)
        return labs.offers_at(self.content, kind, f"{self.play.seed} {site.seed}", self.play.tick)

    def _closest_zoom(self) -> int:
        km = self.chosen.km if self.chosen else 0
        return next((z for z in range(self.level) if km <= view_km(self.content, z)), self.level)
