"""The scripted player's figures, real day by real day."""

from typing import Any

from django.db.models import Max, Q

from apps.cities import queries as cities
from apps.cities.rules import deals
from apps.cities.rules.content import Campaign
from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.genetics.rules.content import COMMON
from apps.simulation.pacing.books import Books
from apps.trade.models import Lot, Sale
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.labs import shelves_in_view
from apps.world.models import Site
from apps.world.queries import the_world
from apps.world.rules.view import view_km
from apps.zoo.models import Animal, Zoo
from apps.zoo.queries import estate_of, zoo_with_site
from apps.zoo.rules.content import Species
from apps.zoo.rules.tuning import BreedingTuning


class Diary:
    """`campaign_ticks` says when a city's panel first expected each campaign to repay."""

    def __init__(self, zoo_id: int, content: Catalogue, books: Books) -> None:
        self.zoo_id, self.content, self.books = zoo_id, content, books
        self.days: list[dict[str, Any]] = []
        self.campaign_ticks: dict[str, int | None] = dict.fromkeys(
            campaign.key for campaign in content.offered(Campaign)
        )
        self._totals: dict[str, int] = {}
        self._full_ticks = 0
        self._visits: list[list[str]] = []
        self._mates: dict[str, bool] = {}
        self._seeking_since = 0

    def note_tick(self) -> None:
        [(leaving, places)] = _gate(self.zoo_id)
        self._full_ticks += sum(leaving) >= places

    def note_visit(self, tick: int, openings: list[str]) -> None:
        self._visits.append(openings)
        zoo, content = zoo_with_site(self.zoo_id), self.content
        around = cities.outlook_of(zoo, cities.next_sky(content, the_world()))
        state = estate_of(zoo.pk).zoo
        for key in [key for key, since in self.campaign_ticks.items() if since is None]:
            campaign = content.get(Campaign, key)
            gains = (deals.expected_gain(state, content, around, f, campaign) for f in around.flows)
            if any(gain.coins >= campaign.price for gain in gains):
                self.campaign_ticks[key] = tick

    def seek_mates(self, tick: int) -> None:
        """From now on, for the species of its present level."""
        level = zoo_with_site(self.zoo_id).research_level
        self._mates = {e.key: False for e in self.content.offered(Species) if e.level == level}
        self._seeking_since = tick

    def look_for_mates(self) -> None:
        """Lots in view, filled ads, and labs' offers of species that need no outside blood."""
        zoo, content = zoo_with_site(self.zoo_id), self.content
        in_view = Site.objects.within(zoo.site.spot, view_km(content, zoo.map_level))
        lots = Lot.objects.filter(IS_LIVE, seller__site__in=in_view)
        sales = Sale.objects.filter(
            Q(buyer=zoo) | Q(lot__isnull=False, seller__site__in=in_view),
            tick__gte=self._seeking_since,
        )
        found = {
            species
            for rows in (lots, sales)
            for species in rows.exclude(seller=zoo)
            .exclude(animal__first_zoo=zoo)
            .values_list("species", flat=True)
        }
        if zoo.research_level < content.one(BreedingTuning).outside_blood_level:
            shelves = shelves_in_view(zoo, content, the_world())
            found.update(offer.species for shelf in shelves for offer in shelf.offers)
        self._mates = {key: had or key in found for key, had in self._mates.items()}

    def close_day(self) -> None:
        estate, earlier = estate_of(self.zoo_id), self._totals
        self._totals = self.books.totals(self.zoo_id)
        born = Animal.objects.filter(origin=estate.origin)
        bots = Zoo.objects.filter(owner=None)
        self.days.append(
            {
                **{name: total - earlier.get(name, 0) for name, total in self._totals.items()},
                "purse": estate.zoo.coins,
                "prestige": estate.zoo.prestige,
                "animals": len(estate.placed),
                "cells": len(estate.cells),
                "research_level": estate.zoo.research_level,
                "attractiveness": estate.zoo.attractiveness,
                "best_bot": bots.aggregate(best=Max("attractiveness", default=0))["best"],
                "full_ticks": self._full_ticks,
                "visits": self._visits,
                "mates": self._mates,
                "rare_coat_bred": born.exclude(coat=COMMON).exists(),
                "stars_bred": born.aggregate(best=Max("stars", default=0))["best"],
            }
        )
        self._full_ticks, self._visits = 0, []


@prepared
def _gate(zoo_id: int) -> Any:
    return Zoo.objects.filter(pk=zoo_id).values_list("leaving", "visitor_places")
