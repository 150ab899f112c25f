import json
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.db.models import F, IntegerField, Q, QuerySet, TextField
from django.db.models.functions import Cast

from apps.cities.models import City, CityRelations, RunningCampaign
from apps.cities.rules import flows
from apps.cities.rules.content import Campaign, CityEvent, CityTuning
from apps.cities.rules.deals import CityRelationsState, Outlook, Running
from apps.cities.rules.towns import CityState, Town, town_at
from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.reading import Row, Rows, plain_rows, select
from apps.core.rules.refusals import NotFound
from apps.core.tracking import columns_of
from apps.world.models import Site, World
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import Spot
from apps.world.rules.sectors import Sector
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.rules.visitors import Crowd

_CITY_COLUMNS = ["pk", "site__name", "site__x", "site__y", *columns_of(CityState)[4:]]
_ZOO_COLUMNS = (
    *("id", "site__x", "site__y", "last_tick", "drawing", "drawing_before"),
    *("on_holiday", "set_aside", "cityrelations__twinned_at", "cityrelations__earlier_twins"),
)
_TWINS = Cast("cityrelations__twins", TextField())
_CAMPAIGN_COLUMNS = "zoo", "city", "campaign", "until"


def next_sky(content: Catalogue, world: World) -> Sky:
    """Panels show the tick to come: those are the numbers that it will use."""
    return Sky(content, world.seed, world.tick + 1)


def city_states(cities: QuerySet[City]) -> list[CityState]:
    return [CityState(*row) for row in plain_rows(cities.values_list(*_CITY_COLUMNS))]


def city_with_id(city_id: int) -> QuerySet[City]:
    """Through its site: on a one-to-one key, Django lets a huge id overflow SQLite."""
    return City.objects.filter(site__in=Site.objects.filter(pk=city_id))


def cities_due(sky: Sky) -> list[int]:
    """Cities draw their events at different hours, to spread the tick's work."""
    return sky.content.derived(_query_of_cities_due)(sky.date.hour, sky.tick)


def _query_of_cities_due(content: Catalogue) -> Callable[[int, int], list[int]]:
    ruinous = [key for key, event in content.table(CityEvent).items() if event.destroys]

    @prepared
    def due(hour: int, tick: int) -> QuerySet[City, int]:
        place = Cast(F("site__x") + F("site__y"), IntegerField())
        cities = City.objects.alias(early=(place - hour) % TICKS_A_DAY).order_by("pk")
        ruins = Q(event__in=ruinous, event_until__lte=tick)
        return cities.filter(Q(early=0) | ruins).values_list("pk", flat=True)

    return due


def cities_with_ids(city_ids: Sequence[int]) -> list[CityState]:
    return [CityState(*row) for row in _cities_with_ids(list(city_ids))]


@prepared
def _cities_with_ids(city_ids: list[int]) -> QuerySet[City, Row]:
    return City.objects.filter(pk__in=city_ids).order_by("pk").values_list(*_CITY_COLUMNS)


def towns_within(sky: Sky, centre: Spot, radius_km: float) -> list[Town]:
    return [town_at(sky, CityState(*row)) for row in _cities_within(*centre, radius_km)]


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


def catchment_of_sector(sky: Sky, sector: Sector) -> Catchment:
    """Right for the zoos inside it. The others are there as rivals for its cities."""
    reach = sky.content.one(CityTuning).reach_km
    towns = [town_at(sky, CityState(*row)) for row in _cities_inside(*sector.widened(reach))]
    area = sector.widened(2 * reach + 1)
    return _catchment_from(sky, towns, _rivals_inside(*area), _campaigns_inside(sky.tick, *area))


@prepared
def _cities_inside(*sides: float) -> QuerySet[City, Row]:
    return City.objects.filter(_inside(Sector(*sides), SiteKind.CITY)).values_list(*_CITY_COLUMNS)


@prepared
def _rivals_inside(*sides: float) -> QuerySet[Zoo, Row]:
    return _rivals(Zoo.objects.filter(_inside(Sector(*sides), SiteKind.ZOO)))


@prepared
def _campaigns_inside(tick: int, *sides: float) -> QuerySet[RunningCampaign, Row]:
    return _campaigns(Zoo.objects.filter(_inside(Sector(*sides), SiteKind.ZOO)), tick)


def catchment_around(
    sky: Sky, centre: Spot, radius_km: float, towns: list[Town] | None = None
) -> Catchment:
    """The cities within a radius, which you may have read, with every zoo that pulls on them."""
    if towns is None:
        towns = towns_within(sky, centre, radius_km)
    area = *centre, radius_km + sky.content.one(CityTuning).reach_km
    return _catchment_from(sky, towns, _rivals_within(*area), _campaigns_within(*area, sky.tick))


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
    columns = "zoo_id", "credited_visitors", "relations", "twins"
    rows = select(Rows(CityRelations, columns, {"zoo_id": zoo_ids}))
    return {row[0]: CityRelationsState(*row) for row in rows}


def _inside(sector: Sector, kind: SiteKind) -> Q:
    """The kind spares the database a look for each site of another."""
    west, north, east, south = sector
    return Q(
        site__kind=kind.value,
        site__x__gte=west,
        site__x__lt=east,
        site__y__gte=north,
        site__y__lt=south,
    )


@prepared
def _cities_within(x: float, y: float, km: float) -> QuerySet[City, Row]:
    cities = City.objects.filter(site__in=Site.objects.within(Spot(x, y), km))
    return cities.order_by("pk").values_list(*_CITY_COLUMNS)


@prepared
def _rivals_within(x: float, y: float, km: float) -> QuerySet[Zoo, Row]:
    return _rivals(_zoos_within(x, y, km))


@prepared
def _campaigns_within(x: float, y: float, km: float, tick: int) -> QuerySet[RunningCampaign, Row]:
    return _campaigns(_zoos_within(x, y, km), tick)


def _zoos_within(x: float, y: float, km: float) -> QuerySet[Zoo]:
    sites = Site.objects.within(Spot(x, y), km).filter(kind=SiteKind.ZOO.value)
    return Zoo.objects.filter(site__in=sites)


def _rivals(zoos: QuerySet[Zoo]) -> QuerySet[Zoo, Row]:
    return zoos.values_list(*_ZOO_COLUMNS, _TWINS)


def _campaigns(zoos: QuerySet[Zoo], tick: int) -> QuerySet[RunningCampaign, Row]:
    running = RunningCampaign.objects.filter(zoo__in=zoos, until__gte=tick)
    return running.values_list(*_CAMPAIGN_COLUMNS)


def _catchment(sky: Sky, towns: list[Town], zoos: QuerySet[Zoo]) -> Catchment:
    rivals, running = plain_rows(_rivals(zoos)), plain_rows(_campaigns(zoos, sky.tick))
    return _catchment_from(sky, towns, rivals, running)


def _catchment_from(
    sky: Sky, towns: list[Town], rivals: list[Row], running: list[Row]
) -> Catchment:
    """It is the same before, during and after a tick, whichever zoos have had that tick."""
    attractions = []
    favours: dict[int, dict[int, float]] = defaultdict(dict)
    twinning = sky.content.one(CityTuning).twinning_factor
    for row in rivals:
        zoo_id, x, y, last_tick, drawing, before, away, aside, twinned_at, earlier, twins = row
        pull = before if last_tick == sky.tick else 0.0 if away or aside else drawing
        # One damaged row must not spoil every zoo's flows.
        attractions.append(flows.Attraction(zoo_id, x, y, pull if 0 <= pull < math.inf else 0.0))
        if twins and twins != "[]":
            with suppress(TypeError, KeyError):
                for city_id in json.loads(twins)[: earlier if twinned_at == sky.tick else None]:
                    favours[city_id][zoo_id] = twinning
    campaigns: dict[int, dict[int, Running]] = defaultdict(dict)
    for zoo_id, city_id, key, until in running:
        campaign = sky.content.table(Campaign).get(key)
        # One published since this tick began counts from the next.
        if campaign:
            campaigns[zoo_id][city_id] = Running(campaign, until)
            favours[city_id][zoo_id] = favours[city_id].get(zoo_id, 1) * campaign.factor
    return Catchment(sky, towns, attractions, favours, campaigns)
