"""Regional weather and traffic jams: functions of the seed and the tick, known in advance."""

import math
from itertools import product

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.core.rules.randomness import draw, first_roll, seeded
from apps.core.rules.text import Message, gettext_noop
from apps.world.rules.calendar import date_at
from apps.world.rules.content import Weather, WorldTuning
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.terrain import climate_temperature, terrain_at

Area = tuple[int, int]


class Bearing(Message):
    """Clockwise from the east, as angles run on the map."""

    EAST = gettext_noop("East")
    SOUTH_EAST = gettext_noop("South-East")
    SOUTH = gettext_noop("South")
    SOUTH_WEST = gettext_noop("South-West")
    WEST = gettext_noop("West")
    NORTH_WEST = gettext_noop("North-West")
    NORTH = gettext_noop("North")
    NORTH_EAST = gettext_noop("North-East")


class Sky:
    """The weather everywhere at one tick."""

    def __init__(self, content: Catalogue, seed: int, tick: int) -> None:
        self.content, self.seed, self.tick = content, seed, tick
        self.date = date_at(content, tick)
        self._tuning = content.one(WorldTuning)
        self._spell = tick // self._tuning.weather_ticks

    def area_of(self, spot: Spot) -> Area:
        side = self._tuning.weather_km
        return math.floor(spot.x / side), math.floor(spot.y / side)

    def middle_of(self, area: Area) -> Spot:
        return Spot(*((index + 0.5) * self._tuning.weather_km for index in area))

    def areas_within(self, centre: Spot, radius_km: float) -> list[Area]:
        """Those whose middle is in view, and the one overhead."""
        (west, north), (east, south) = (
            self.area_of(Spot(centre.x + off, centre.y + off)) for off in (-radius_km, radius_km)
        )
        return [
            area
            for area in product(range(west, east + 1), range(north, south + 1))
            if area == self.area_of(centre)
            or distance_km(centre, self.middle_of(area)) <= radius_km
        ]

    def weather_at(self, spot: Spot) -> Weather:
        return _weather(self.content, self.seed, self._spell, self.area_of(spot))

    def breeding_chance_at(self, spot: Spot) -> float:
        return min(1, self.date.season.breeding_chance * self.weather_at(spot).breeding_chance)

    def is_jammed(self, spot: Spot) -> bool:
        roll = first_roll(self.seed, "jam", self._spell, *self.area_of(spot))
        return roll < self._tuning.jam_chance

    def temperature_at(self, spot: Spot) -> float:
        """In open country. It never reaches a zoo's cells."""
        return terrain_at(self.content, self.seed, spot).temperature + self.date.season.warmth

    @property
    def changes_at(self) -> int:
        return (self._spell + 1) * self._tuning.weather_ticks

    @property
    def is_night(self) -> bool:
        return not self._tuning.dawn <= self.date.hour < self._tuning.dusk


def bearing(origin: Spot, target: Spot) -> Bearing:
    turns = math.atan2(target.y - origin.y, target.x - origin.x) / math.tau
    return list(Bearing)[round(turns * len(Bearing)) % len(Bearing)]


# A world of 100,000 zoos has about 15,000 areas.
@cached_in_catalogue(maxsize=32768)
def _weather(content: Catalogue, seed: int, spell: int, area: Area) -> Weather:
    sky = Sky(content, seed, spell * content.one(WorldTuning).weather_ticks)
    warmth = climate_temperature(content, seed, sky.middle_of(area)) + sky.date.season.warmth
    possible = (w for w in content.offered(Weather) if w.coldest <= warmth <= w.hottest)
    drawn = draw(seeded(seed, "weather", spell, *area), possible, 1, lambda each: each.weight)
    return drawn[0] if drawn else content.get(Weather, content.one(WorldTuning).usual_weather)
