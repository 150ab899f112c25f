"""The life of cities: founding, events, ruin and rebuilding."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from apps.cities.models import City
from apps.cities.queries import cities_with_ids, city_states, city_with_id
from apps.cities.rules import towns
from apps.cities.rules.content import CityEvent, CityTuning
from apps.cities.rules.messages import CityNews, CityRefusal
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.rules.refusals import NotFound, Refusal
from apps.world.models import Site, World
from apps.world.queries import current_tick
from apps.world.rules.content import WorldTuning
from apps.world.rules.geometry import Spot
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.operations.store import add_to_journals


def populate(content: Catalogue, world: World, sites: Iterable[Site]) -> None:
    def city(site: Site) -> City:
        population, wealth = towns.draw_people(content, world.secret, site.seed)
        return City(site=site, population=population, wealth=wealth)

    City.objects.bulk_create(map(city, sites))


def let_cities_live(sky: Sky, secret: str, city_ids: Sequence[int]) -> None:
    for city in cities_with_ids(city_ids):
        if towns.awaits_rebuilding(sky.content, city, sky.tick):
            _rebuild(sky, secret, city.id)
        elif city.event_since < sky.tick and (event := towns.draw_event(sky, secret, city)):
            _begin(sky.content, city.id, event, sky.tick)


def start_event(city_id: int, event_key: str) -> None:
    """An operator's doing. It replaces the event under way, and counts from the next tick."""
    content = live_content()
    event = content.table(CityEvent).get(event_key)
    if event is None:
        raise Refusal(CityRefusal.UNKNOWN_EVENT)
    if not _begin(content, city_id, event, current_tick()):
        raise Refusal(CityRefusal.CITY_IN_RUINS)


@transaction.atomic
def _begin(content: Catalogue, city_id: int, event: CityEvent, tick: int) -> bool:
    city = _locked(city_id)
    if towns.is_ruined(content, city):
        return False
    towns.begin(content, city, event, tick)
    _save_and_tell(content, city, tick, CityNews.of(event), news=event.key)
    return True


@transaction.atomic
def _rebuild(sky: Sky, secret: str, city_id: int) -> None:
    city = _locked(city_id)
    if towns.awaits_rebuilding(sky.content, city, sky.tick):
        towns.rebuild(sky, secret, city)
        Site.objects.filter(pk=city.id).update(name=city.name)
        _save_and_tell(sky.content, city, sky.tick, CityNews.CITY_REBUILT)


def _locked(city_id: int) -> towns.CityState:
    row = city_with_id(city_id).select_for_update(no_key=True, of=("self",))
    for city in city_states(row):
        return city
    raise NotFound


def _save_and_tell(
    content: Catalogue, city: towns.CityState, tick: int, line: CityNews, /, **params: Any
) -> None:
    columns = "population", "wealth", "happiness", "event", "event_since", "event_until"
    City.objects.filter(pk=city.id).update(**{name: getattr(city, name) for name in columns})
    # News must not name a city that the fog hides.
    radius = min(content.one(CityTuning).reach_km, content.one(WorldTuning).view_km)
    add_to_journals(_readers(*city.spot, radius), tick, line, site=city.name, **params)


@prepared
def _readers(x: float, y: float, radius_km: float) -> QuerySet[Zoo, int]:
    near = Zoo.objects.filter(site__in=Site.objects.within(Spot(x, y), radius_km))
    return near.filter(on_holiday=False, owner__isnull=False).values_list("pk", flat=True)
