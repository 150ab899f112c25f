"""A city as it is stored, and as it is at one tick."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from apps.cities.rules.content import (
    TOP_HAPPINESS,
    USUAL_HAPPINESS,
    CityEvent,
    CityStyle,
    CityTuning,
)
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp
from apps.core.rules.randomness import seeded
from apps.world.rules.calendar import Date
from apps.world.rules.content import NamePool, SiteKind
from apps.world.rules.geometry import Spot
from apps.world.rules.terrain import terrain_at
from apps.world.rules.weather import Sky


@dataclass(slots=True)
class CityState:
    """An event counts from the tick after `event_since`, and `happiness` is as of then."""

    id: int
    name: str
    x: float
    y: float
    population: int
    wealth: float
    happiness: float = USUAL_HAPPINESS
    event: str = ""
    event_since: int = 0
    event_until: int = 0

    @property
    def spot(self) -> Spot:
        return Spot(self.x, self.y)


class Town(NamedTuple):
    """Population and wealth include the event; the factors multiply flows."""

    city: CityState
    event: CityEvent | None
    population: float
    wealth: float
    happiness: float
    peak_factor: float
    season_factor: float
    weather_factor: float
    event_factor: float
    stated_maximum: float

    @property
    def ruined(self) -> bool:
        return self.event is not None and self.event.destroys

    @property
    def mood(self) -> float:
        """What scales both the city's maximum and every pull on it."""
        return self.peak_factor * self.season_factor * self.weather_factor * self.event_factor

    @property
    def maximum(self) -> float:
        return self.stated_maximum * self.mood

    @property
    def happiness_factor(self) -> float:
        return self.happiness / USUAL_HAPPINESS


def town_at(sky: Sky, city: CityState) -> Town:
    tuning, event = sky.content.one(CityTuning), event_at(sky.content, city, sky.tick)
    population: float = city.population
    if event:
        population *= 0 if event.destroys else event.population_factor
    return Town(
        city,
        event,
        population,
        wealth=city.wealth * (event.wealth_factor if event else 1),
        happiness=happiness_at(tuning, city, sky.tick),
        peak_factor=tuning.factor_at(sky.date.hour),
        season_factor=sky.date.season.visitors,
        weather_factor=sky.weather_at(city.spot).visitors,
        event_factor=event.flow_factor if event else 1,
        stated_maximum=population / tuning.people_per_visitor,
    )


def event_at(content: Catalogue, city: CityState, tick: int) -> CityEvent | None:
    running = city.event_since < tick <= city.event_until
    return content.table(CityEvent).get(city.event) if running else None


def happiness_at(tuning: CityTuning, city: CityState, tick: int) -> float:
    half_lives = max(0, tick - city.event_since - 1) / tuning.happiness_half_life
    return USUAL_HAPPINESS + (city.happiness - USUAL_HAPPINESS) * math.pow(0.5, half_lives)


def sprite_of(sky: Sky, town: Town) -> str:
    content, tuning = sky.content, sky.content.one(CityTuning)
    if town.ruined:
        return tuning.ruins_sprite
    biome = terrain_at(content, sky.seed, town.city.spot).biome.key
    style = next(
        (each for each in content.offered(CityStyle) if any(b.biome == biome for b in each.biomes)),
        content.get(CityStyle, tuning.usual_style),
    )
    return (style.small_sprite, style.medium_sprite, style.large_sprite)[size_of(content, town)]


def size_of(content: Catalogue, town: Town) -> int:
    """0 is small, 1 medium, 2 large."""
    tuning = content.one(CityTuning)
    return sum(town.population >= at for at in (tuning.medium_population, tuning.large_population))


def temperature_of(sky: Sky, town: Town) -> float:
    heat = 0 if town.ruined else sky.content.one(CityTuning).heat_island
    return sky.temperature_at(town.city.spot) + heat


def draw_people(content: Catalogue, *seed: int | str) -> tuple[int, float]:
    """Population and wealth, each even on a log scale: large and rich cities are the rarer."""
    tuning, rng = content.one(CityTuning), seeded(*seed)

    def between(least: float, most: float) -> float:
        return least * math.pow(most / least, rng.random())

    population = round(between(tuning.least_population, tuning.most_population))
    return population, round(between(tuning.least_wealth, tuning.most_wealth), 2)


def draw_event(sky: Sky, secret: str, city: CityState) -> CityEvent | None:
    """A city's daily roll. Nothing happens in ruins."""
    running = event_at(sky.content, city, sky.tick + 1)
    if running and running.destroys:
        return None
    events = [each for each in sky.content.offered(CityEvent) if _is_possible(each, sky.date)]
    for event in sorted(events, key=lambda event: event.day is None):
        roll = seeded(secret, sky.tick, event.key, int(city.x), int(city.y)).random()
        if roll < event.chance and (running is None or _interrupts(event, running)):
            return event
    return None


def begin(content: Catalogue, city: CityState, event: CityEvent, tick: int) -> None:
    before = happiness_at(content.one(CityTuning), city, tick + 1)
    city.happiness = clamp(before + event.happiness, 0, TOP_HAPPINESS)
    city.event, city.event_since, city.event_until = event.key, tick, tick + event.ticks


def awaits_rebuilding(content: Catalogue, city: CityState, tick: int) -> bool:
    return city.event_until <= tick and is_ruined(content, city)


def is_ruined(content: Catalogue, city: CityState) -> bool:
    event = content.table(CityEvent).get(city.event)
    return event is not None and event.destroys


def rebuild(sky: Sky, secret: str, city: CityState) -> None:
    """Another city on the same site."""
    seed = secret, "rebuilding", city.event_until, int(city.x), int(city.y)
    city.population, city.wealth = draw_people(sky.content, *seed)
    [city.name] = sky.content.get(NamePool, SiteKind.CITY).names(seeded(*seed), 1)
    city.happiness, city.event, city.event_since = USUAL_HAPPINESS, "", sky.tick


def _interrupts(event: CityEvent, running: CityEvent) -> bool:
    """Only a dated event does. Ending a boom, it would lower the takings of a zoo that is full."""
    return event.day is not None and event.wealth_factor >= running.wealth_factor


def _is_possible(event: CityEvent, date: Date) -> bool:
    return event.season in (None, date.season.key) and event.day in (None, date.day_of_season + 1)
