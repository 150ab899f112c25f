"""Trips. Weather and jams are known in advance, so the arrival shown is the arrival kept."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from apps.cities.rules.content import CityTuning
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.randomness import first_roll
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Message, gettext_noop
from apps.trade.rules.content import PlayerTradeTuning, TradeTuning
from apps.trade.rules.messages import TradeEvent, TradeReason, TradeRefusal
from apps.world.rules.geometry import Spot, distance_km, part_way
from apps.world.rules.terrain import Ground, ground_at
from apps.world.rules.weather import Sky
from apps.zoo.rules import facilities, lodging, purse
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts

_LEG_KM = 25
# How finely the length of a road from the fog is told.
_ROUGH_KM = 100
# A bound on the size of a zoo, which every request loads whole. No play comes near it.
MOST_AWAITING_A_TRUCK = 50


class Delay(Message):
    SEASON = gettext_noop("the season")
    WEATHER = gettext_noop("bad weather")
    MOUNTAINS = gettext_noop("mountains")
    JAM = gettext_noop("a traffic jam")
    RUSH_HOUR = gettext_noop("rush hour in a city")
    LONG_HAUL = gettext_noop("the long haul through the fog")


@dataclass(frozen=True, slots=True)
class Road:
    """The straight way to a zoo, which sees as far as `view_km`. `cities` are those near it."""

    world_seed: int
    start: Spot
    end: Spot
    cities: Sequence[Spot] = ()
    view_km: float = math.inf

    @property
    def km(self) -> float:
        km = distance_km(self.start, self.end)
        return math.ceil(km / _ROUGH_KM) * _ROUGH_KM if km > self.view_km else km

    @property
    def from_the_fog(self) -> bool:
        """Then nothing that is told of the road may depend on its bearing."""
        return self.km > self.view_km


@dataclass(frozen=True, slots=True)
class Trip:
    """`score_kept` is the share of its reproduction score that the passenger arrives with."""

    ticks: int
    score_kept: float = 1
    delays: Sequence[Delay] = ()


def trip(estate: Estate, content: Catalogue, road: Road, tick: int) -> Trip:
    """Each leg is driven in the conditions of its own place and hour."""
    if road.from_the_fog:
        return _long_haul(estate, content, road)
    tuning, truck = content.one(TradeTuning), facilities.best(estate, content, Kind.TRUCK)
    legs = math.ceil(road.km / _LEG_KM)
    elapsed, met = tuning.loading_ticks / truck.speed, set()
    for leg in range(legs):
        sky = Sky(content, road.world_seed, tick + 1 + int(elapsed))
        paces = _paces(sky, road, part_way(road.start, road.end, (leg + 0.5) / legs))
        elapsed += road.km / legs / (tuning.km_per_tick * truck.speed * math.prod(paces.values()))
        met |= {delay for delay, pace in paces.items() if pace < 1}
    ticks = max(1, round_up(elapsed))
    return Trip(ticks, (1 - truck.score_wear) ** ticks, [delay for delay in Delay if delay in met])


def is_tolled(content: Catalogue, road: Road) -> bool:
    if road.from_the_fog:
        return True
    ends = (round(km) for end in sorted((road.start, road.end)) for km in end)
    return first_roll(road.world_seed, "toll", *ends) < content.one(TradeTuning).tolled_roads


def toll(content: Catalogue, road: Road, cargo_value: int) -> int:
    share = content.one(TradeTuning).toll_share if is_tolled(content, road) else 0
    return round_up(cargo_value * share)


def require_idle_truck(estate: Estate, content: Catalogue) -> None:
    if not lodging.idle_trucks(estate, content):
        raise Refusal(TradeRefusal.TRUCK_BUSY)


def require_short_queue(estate: Estate) -> None:
    if len(estate.animals_in(Whereabouts.WON)) >= MOST_AWAITING_A_TRUCK:
        raise Refusal(TradeRefusal.TOO_MANY_TO_FETCH, most=MOST_AWAITING_A_TRUCK)


def load(estate: Estate, animal: AnimalState, trip: Trip) -> None:
    lodging.send(estate, animal, Whereabouts.TRANSIT)
    animal.carried_score *= trip.score_kept


def arrive(estate: Estate, content: Catalogue, animal: AnimalState) -> None:
    lodging.send(estate, animal, Whereabouts.WAITING)
    lodging.unload_trucks(estate, content)
    waits = animal.state == Whereabouts.WAITING
    event = TradeEvent.DELIVERY_WAITS if waits else TradeEvent.DELIVERY_COMPLETE
    estate.record(event, **animal.named)


def flight_fare(estate: Estate, content: Catalogue) -> int:
    if not estate.zoo.heliport:
        raise Refusal(TradeRefusal.NO_HELIPORT)
    return content.one(TradeTuning).flight_price


@dataclass(frozen=True)
class Heliport:
    points: int

    def apply(self, estate: Estate) -> None:
        purse.change_research(estate, -self.points, TradeReason.HELIPORT)
        estate.zoo.heliport = True
        estate.record(TradeEvent.HELIPORT_OPENED)


def plan_heliport(estate: Estate, content: Catalogue) -> Heliport:
    if estate.zoo.heliport:
        raise Refusal(TradeRefusal.HELIPORT_OWNED)
    points = content.one(TradeTuning).heliport_points
    purse.require_research(estate, points)
    return Heliport(points)


@dataclass(frozen=True)
class Airlift:
    content: Catalogue
    animal: AnimalState
    fare: int

    def apply(self, estate: Estate) -> AnimalState:
        purse.pay(estate, self.fare, TradeReason.FLIGHT)
        arrive(estate, self.content, self.animal)
        return self.animal


def plan_airlift(estate: Estate, content: Catalogue, animal_id: int) -> Airlift:
    """Bring home at once an animal that is already on the road."""
    animal = estate.animal(animal_id)
    if animal.state != Whereabouts.TRANSIT:
        raise Refusal(TradeRefusal.NOT_ON_THE_ROAD, **animal.named)
    fare = flight_fare(estate, content)
    purse.require_coins(estate, fare)
    return Airlift(content, animal, fare)


def faded_traffic(content: Catalogue, traffic: float, ticks_ago: int) -> float:
    return traffic * math.pow(0.5, ticks_ago / content.one(TradeTuning).traffic_half_life)


def _long_haul(estate: Estate, content: Catalogue, road: Road) -> Trip:
    """A highway crosses the fog. It meets no weather, and tires no passenger."""
    tuning, haul = content.one(TradeTuning), content.one(PlayerTradeTuning)
    truck = facilities.best(estate, content, Kind.TRUCK)
    in_view = (tuning.loading_ticks + road.view_km / tuning.km_per_tick) / truck.speed
    in_fog = haul.haul_ticks + (road.km - road.view_km) / haul.haul_km_per_tick / truck.speed
    score_kept = (1 - truck.score_wear) ** round_up(in_view)
    return Trip(round_up(in_view + in_fog), score_kept, [Delay.LONG_HAUL])


def _paces(sky: Sky, road: Road, spot: Spot) -> dict[Delay, float]:
    tuning = sky.content.one(TradeTuning)
    in_rush = sky.content.one(CityTuning).is_peak(sky.date.hour) and any(
        distance_km(spot, city) <= tuning.rush_km for city in road.cities
    )
    high = ground_at(sky.seed, spot) == Ground.HIGHLAND
    return {
        Delay.SEASON: sky.date.season.truck_speed,
        Delay.WEATHER: sky.weather_at(spot).truck_speed,
        Delay.MOUNTAINS: tuning.mountain_speed if high else 1,
        Delay.JAM: tuning.jam_speed if sky.is_jammed(spot) else 1,
        Delay.RUSH_HOUR: tuning.rush_speed if in_rush else 1,
    }
