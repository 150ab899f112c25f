"""Trucks, and the roads that they take."""

from collections.abc import Callable
from typing import NamedTuple

from django.db.models import F, QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.trade.models import Delivery, Route
from apps.trade.rules import trucks
from apps.trade.rules.content import TradeTuning
from apps.world.models import Site
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import Spot
from apps.world.rules.view import view_km
from apps.zoo.models import Zoo
from apps.zoo.queries import sites_in_view


class BusyRoute(NamedTuple):
    start: Spot
    end: Spot
    traffic: float


def roads_to(zoo: Zoo, content: Catalogue, world_seed: int) -> Callable[[Spot], trucks.Road]:
    """The road from any place, after one query."""
    view = view_km(content, zoo.map_level)
    radius = view + content.one(TradeTuning).rush_km
    spots = [Spot(*row) for row in _cities_within(*zoo.site.spot, radius)]
    return lambda start: trucks.Road(world_seed, start, zoo.site.spot, spots, view)


@prepared
def _cities_within(x: float, y: float, radius_km: float) -> QuerySet[Site, tuple[float, float]]:
    cities = Site.objects.within(Spot(x, y), radius_km).filter(kind=SiteKind.CITY)
    return cities.values_list("x", "y")


@prepared
def awaiting_trucks(zoo_ids: list[int]) -> QuerySet[Delivery]:
    """Oldest first."""
    waiting = Delivery.objects.filter(zoo__in=zoo_ids, left_at=None)
    return waiting.select_related("origin").order_by("pk")


def deliveries_to(zoo_id: int) -> list[Delivery]:
    on_the_road = Delivery.objects.filter(zoo_id=zoo_id).select_related("origin", "animal")
    return list(on_the_road.order_by(F("arrives_at").asc(nulls_last=True), "pk"))


def zoos_with_lots_to_fetch() -> list[int]:
    return sorted(set(_zoo_of_each_lot_to_fetch()))


@prepared
def _zoo_of_each_lot_to_fetch() -> QuerySet[Delivery, int]:
    waiting = Delivery.objects.filter(arrives_at=None, zoo__idle_trucks__gt=0, zoo__set_aside=False)
    return waiting.values_list("zoo", flat=True)


@prepared
def deliveries_due(tick: int) -> QuerySet[Delivery, tuple[int, int]]:
    """The id of each, and of its zoo."""
    due = Delivery.objects.filter(arrives_at__lte=tick, set_aside=False, zoo__set_aside=False)
    return due.order_by("arrives_at", "pk").values_list("pk", "zoo")


def deliveries_in_view(zoo: Zoo, content: Catalogue) -> list[Delivery]:
    """Only those with both ends in view: a truck must not give away a hidden site."""
    seen = sites_in_view(zoo, content)
    rows = Delivery.objects.filter(origin__in=seen, zoo__site__in=seen, arrives_at__isnull=False)
    return list(rows.select_related("origin", "zoo__site", "animal").order_by("pk"))


def busy_routes_in_view(zoo: Zoo, content: Catalogue, tick: int) -> list[BusyRoute]:
    seen, busy = sites_in_view(zoo, content), content.one(TradeTuning).busy_traffic
    rows = Route.objects.filter(origin__in=seen, zoo__site__in=seen, traffic__gte=busy)
    routes = (
        BusyRoute(
            route.origin.spot,
            route.zoo.site.spot,
            trucks.faded_traffic(content, route.traffic, tick - route.last_trip_at),
        )
        for route in rows.select_related("origin", "zoo__site").order_by("pk")
    )
    return [route for route in routes if route.traffic >= busy]
