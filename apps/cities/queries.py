import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter

from django.db.models import Case, F, Q, QuerySet, When

from apps.cities.models import City, CityRelations, RunningCampaign
from apps.cities.rules import flows
from apps.cities.rules.content import Campaign, CityTuning
from apps.cities.rules.deals import CityRelationsState, Outlook, Running
from apps.cities.rules.towns import CityState, Town, town_at
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.core.tracking import columns_of
from apps.world.models import Site, World
from apps.world.rules.geometry import Spot
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.rules.visitors import Crowd

_CITY_COLUMNS = ["pk", "site__name", "site__x", "site__y", *columns_of(CityState)[4:]]


def next_sky(content: Catalogue, world: World) -> Sky:
    """Panels show the tick to come: those are the numbers that it will use."""
    return Sky(content, world.seed, world.tick + 1)


def city_states(cities: QuerySet[City]) -> list[CityState]:
    return [CityState(*row) for row in cities.values_list(*_CITY_COLUMNS)]


def city_state(city: City) -> CityState:
    site = city.site
    return CityState(city.pk, site.name, site.x, site.y, *attrgetter(*_CITY_COLUMNS[4:])(city))


def city_with_id(city_id: int) -> QuerySet[City]:
    """Through its site: on a one-to-one key, Django lets a huge id overflow SQLite."""
    return City.objects.filter(site__in=Site.objects.filter(pk=city_id))


def towns_within(sky: Sky, centre: Spot, radius_km: float) -> list[Town]:
    cities = City.objects.filter(site__in=Site.objects.within(centre, radius_km))
    return [town_at(sky, city) for city in city_states(cities.order_by("pk"))]


def town(sky: Sky, city_id: int) -> Town:
    for city in city_states(city_with_id(city_id)):
        return town_at(sky, city)
    raise NotFound


@dataclass(frozen=True)
class Catchment:
    """Cities, and the zoos that compete for them, at one tick."""

    sky: Sky
    towns: list[Town]
    zoos: list[flows.Attraction]
    favours: flows.Favours
    campaigns: dict[int, dict[int, Running]]

    def crowds(self) -> dict[int, Crowd]:
        return flows.crowds(self.sky.content, self.towns, self.zoos, self.favours)

    def flows_to(self, zoo_ids: Sequence[int]) -> dict[int, list[flows.Flow]]:
        return flows.flows_to(self.sky.content, self.towns, self.zoos, self.favours, zoo_ids)


def whole_catchment(sky: Sky) -> Catchment:
    towns = [town_at(sky, city) for city in city_states(City.objects.all())]
    return _catchment(sky, towns, Zoo.objects.all())


def catchment_around(
    sky: Sky, centre: Spot, radius_km: float, towns: list[Town] | None = None
) -> Catchment:
    """The cities within a radius, which you may have read, with every zoo that pulls on them."""
    if towns is None:
        towns = towns_within(sky, centre, radius_km)
    rivals = Site.objects.within(centre, radius_km + sky.content.one(CityTuning).reach_km)
    return _catchment(sky, towns, Zoo.objects.filter(site__in=rivals))


def outlook_of(zoo: Zoo, sky: Sky, catchment: Catchment | None = None) -> Outlook:
    """Pass a catchment that you already have, if it reaches at least as far as visitors do."""
    reach = sky.content.one(CityTuning).reach_km
    catchment = catchment or catchment_around(sky, zoo.site.spot, reach)
    return Outlook(
        sky.tick,
        catchment.flows_to([zoo.pk])[zoo.pk],
        catchment.crowds()[zoo.pk],
        relations_of([zoo.pk])[zoo.pk],
        catchment.campaigns.get(zoo.pk, {}),
    )


def relations_of(zoo_ids: Sequence[int]) -> dict[int, CityRelationsState]:
    rows = CityRelations.objects.filter(pk__in=zoo_ids)
    columns = rows.values_list("pk", "credited_visitors", "relations", "twins")
    return {row[0]: CityRelationsState(*row) for row in columns}


def _catchment(sky: Sky, towns: list[Town], zoos: QuerySet[Zoo]) -> Catchment:
    """It is the same before, during and after a tick that was cut short."""
    drawing = Case(
        When(last_tick=sky.tick, then=F("drawing_before")),
        When(Q(on_holiday=True) | Q(set_aside=True), then=0.0),
        default=F("drawing"),
    )
    rows = zoos.annotate(pull=drawing).values_list(
        "id", "site__x", "site__y", "pull", "cityrelations__twins"
    )
    twinning = sky.content.one(CityTuning).twinning_factor
    attractions = []
    favours: dict[int, dict[int, float]] = defaultdict(dict)
    for zoo_id, x, y, pull, twins in rows:
        # One damaged row must not spoil every zoo's flows.
        attractions.append(flows.Attraction(zoo_id, x, y, pull if 0 <= pull < math.inf else 0.0))
        if twins:
            with suppress(TypeError):
                for city_id in twins:
                    favours[city_id][zoo_id] = twinning
    campaigns: dict[int, dict[int, Running]] = defaultdict(dict)
    running = RunningCampaign.objects.filter(zoo__in=zoos, until__gte=sky.tick)
    for zoo_id, city_id, key, until in running.values_list("zoo", "city", "campaign", "until"):
        campaign = sky.content.table(Campaign).get(key)
        # One published since this tick began counts from the next.
        if campaign:
            campaigns[zoo_id][city_id] = Running(campaign, until)
            favours[city_id][zoo_id] = favours[city_id].get(zoo_id, 1) * campaign.factor
    return Catchment(sky, towns, attractions, favours, campaigns)
