from collections import Counter
from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers import places, world
from apps.core.rules.refusals import Refusal, attempt
from apps.game.operations import exploring, starting_over
from apps.game.queries.starting_over import fresh_start
from apps.game.rules import graveyard
from apps.neighbours import leaderboards, queries
from apps.operators.rules.notices import Notices
from apps.trade.queries.labs import shelves_in_view
from apps.trade.queries.lots import open_lots_in_reach
from apps.trade.queries.roads import busy_routes_in_view, deliveries_in_view
from apps.wording.formats import local
from apps.world.models import Site
from apps.world.rules import view
from apps.world.rules.content import SiteKind
from apps.zoo.queries import km_between, site_in_view, sites_in_view
from apps.zoo.rules.exploring import radius_at_zoom
from apps.zoo.rules.habitats.regions import habitats_of


class ReadWorld(Reading):
    """The date, the weather, and all that your zoo can see."""

    asks = world.Zoom
    gives = world.World

    def read(self, player: PlayerContext) -> dict[str, Any]:
        zoo, content, sky, home = player.zoo, player.content, player.sky, player.zoo.site.spot
        radius = radius_at_zoom(content, zoo.map_level, self.asked.get("zoom", zoo.map_level))
        shown = sites_in_view(zoo, content).within(home, radius)
        sites = sorted(shown, key=lambda site: (km_between(zoo, site), site.pk))
        spots, kinds = {site.spot for site in sites}, Counter(site.kind for site in sites)
        trucks = [
            truck
            for truck in deliveries_in_view(zoo, content)
            if spots >= {truck.origin.spot, truck.zoo.site.spot}
        ]
        routes = busy_routes_in_view(zoo, content, sky.tick)
        lots = open_lots_in_reach(zoo, content, sky.tick).filter(seller__site__in=shown)
        ages = Counter(lots.values_list("animal__baby", flat=True))
        ids = {site.pk for site in sites}
        ages.update(
            offer.baby
            for shelf in shelves_in_view(zoo, content, player.world)
            for offer in shelf.still_on_offer
            if shelf.site_id in ids
        )
        bones = Site.objects.within(home, radius).filter(kind=SiteKind.GRAVEYARD)
        notices = Notices.read(*(getattr(player.world, name) for name in Notices.COLUMNS))
        return {
            "tick": sky.tick,
            "paused": notices.paused,
            "market_frozen": notices.market_frozen,
            "announcement": notices.announcement and local(notices.announcement),
            "date": sky.date,
            "night": sky.is_night,
            "view_km": radius,
            "exploration": {
                "level": zoo.map_level,
                "score": view.exploration_score(content, zoo.map_level),
                "next_price": view.next_step_price(content, zoo.map_level),
                "found_graveyard": zoo.found_graveyard,
            },
            "counters": {
                "zoos": kinds[SiteKind.ZOO],
                "cities": kinds[SiteKind.CITY],
                "labs": kinds[SiteKind.LAB],
                "zones": kinds[SiteKind.ZONE],
                "babies_for_sale": ages[True],
                "adults_for_sale": ages[False],
            },
            "sites": sites,
            "overhead": home,
            "weather": [sky.middle_of(area) for area in sky.areas_within(home, radius)],
            "weather_changes_at_tick": sky.changes_at,
            "trucks": trucks,
            "busy_routes": [route for route in routes if spots >= {route.start, route.end}],
            "bones": bones if graveyard.can_be_noticed(content, zoo.map_level) else [],
        }


class ReadSite(Reading):
    """A site in view, with its ground and its sky."""

    gives = world.SiteDetails

    def read(self, player: PlayerContext) -> Site:
        return site_in_view(player.zoo, player.content, self.kwargs["site_id"])


class VisitZoo(Reading):
    """What visitors see of a zoo in view, or of a friend's or a clubmate's at any distance."""

    gives = places.Visit

    def read(self, player: PlayerContext) -> dict[str, Any]:
        host = queries.host_at(player.zoo, player.content, self.kwargs["site_id"])
        grounds = queries.grounds_of(host)
        return {
            "zoo": host,
            "grounds": grounds,
            "cells": grounds.cells.values(),
            "habitats": habitats_of(grounds),
        }


class ReadLeaderboard(Reading):
    """The zoos in view, best first, and your rank in the world."""

    asks = places.Ranking
    gives = places.Leaderboard

    def read(self, player: PlayerContext) -> dict[str, Any]:
        zoo, content, by = player.zoo, player.content, leaderboards.Measure(self.asked["by"])
        scores = leaderboards.scores_in_view(zoo, content, by)
        return {
            "places": leaderboards.places_of(zoo, content, scores),
            "world": leaderboards.world_rank(zoo, by),
        }


class EnlargeMap(Action):
    """Spend research points to see further."""

    operation = exploring.enlarge_map
    gives = world.Enlargement


class DiscoverGraveyard(Action):
    """Look closely at the bones that world/ shows."""

    operation = exploring.discover_graveyard
    gives = world.Discovery


class WeighFreshStart(Reading):
    """What starting over would leave you."""

    gives = world.FreshStart

    def read(self, player: PlayerContext) -> dict[str, Any]:
        plan = attempt(fresh_start, player.estate, player.content, player.world.tick)
        if isinstance(plan, Refusal):
            return {"coins": None, "refusal": plan}
        return {"coins": plan.coins, "refusal": None}


class StartOver(Action):
    """Give up your animals, land and buildings for a new zoo on the same site."""

    operation = starting_over.start_over
