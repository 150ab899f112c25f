from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import product
from random import Random

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text, gettext_noop

SEASONS = ("spring", "summer", "autumn", "winter")


class SiteKind(StrEnum):
    CITY = "city"
    LAB = "lab"
    ZOO = "zoo"
    GRAVEYARD = "graveyard"
    ZONE = "zone"


@dataclass(frozen=True, kw_only=True)
class WorldTuning(Tuning):
    table = "world_tuning"

    season_days: int
    view_km: int
    zoo_spacing_km: int
    dawn: int
    dusk: int
    pole_to_equator_km: int
    pole_temperature: int
    equator_temperature: int
    highland_cooling: int
    usual_weather: str
    weather_km: int
    weather_ticks: int
    jam_chance: float

    def faults(self) -> Iterator[tuple[str, str]]:
        return self.inverted_ranges(("dawn", "dusk"), ("pole_temperature", "equator_temperature"))


@dataclass(frozen=True)
class Scenery:
    sprite: str
    weight: float


@dataclass(frozen=True, kw_only=True)
class Biome(Spec):
    table = "biomes"

    name: Text
    colour: str
    temperature: int
    water: bool
    scenery: tuple[Scenery, ...]


@dataclass(frozen=True, kw_only=True)
class Season(Spec):
    table = "seasons"
    fixed_keys = SEASONS

    name: Text
    visitors: float
    breeding_chance: float
    truck_speed: float
    warmth: int
    tint: str
    migration: bool


@dataclass(frozen=True, kw_only=True)
class Climate(Spec):
    table = "climates"

    name: Text
    temperature: int
    lowland: str
    water: str
    highland: str


class Look(StrEnum):
    """How the map draws a weather."""

    CLEAR = "clear"
    CLOUDS = "clouds"
    RAIN = "rain"
    STORM = "storm"
    SNOW = "snow"
    HEAT = "heat"


@dataclass(frozen=True, kw_only=True)
class Weather(Spec):
    table = "weathers"

    name: Text
    look: str
    notable: bool
    weight: int
    coldest: int
    hottest: int
    visitors: float
    breeding_chance: float
    truck_speed: float

    def faults(self) -> Iterator[tuple[str, str]]:
        return self.inverted_ranges(("coldest", "hottest"))


@dataclass(frozen=True, kw_only=True)
class MapTuning(Tuning):
    table = "map_tuning"

    first_step_points: int
    step_price_factor: float
    step_area: float
    most_steps: int
    halo_visitors: int
    graveyard_level: int
    graveyard_coins: int
    graveyard_points: int
    zoo_sprite: str
    graveyard_sprite: str
    herds: tuple[Scenery, ...]


@dataclass(frozen=True, kw_only=True)
class SiteDensity(Spec):
    """How thickly one kind of site is sown. Zoos are founded, not sown."""

    table = "site_densities"
    # In the order of sowing, which only ever grows at the end.
    fixed_keys = (SiteKind.CITY, SiteKind.LAB, SiteKind.GRAVEYARD, SiteKind.ZONE)

    per_side: int
    promised: int


@dataclass(frozen=True, kw_only=True)
class NamePool(Spec):
    table = "name_pools"
    fixed_keys = ("animal", SiteKind.CITY, SiteKind.LAB, SiteKind.ZOO, SiteKind.ZONE)

    beginnings: str
    endings: str

    def faults(self) -> Iterator[tuple[str, str]]:
        if not _lines(self.beginnings):
            yield "beginnings", gettext_noop("Give at least one name.")
        for field in ("beginnings", "endings"):
            if any(len(line) > LONGEST_NAME_PART for line in _lines(getattr(self, field))):
                yield field, gettext_noop("Keep each line to 20 characters.")

    @property
    def size(self) -> int:
        return len(_lines(self.beginnings)) * max(1, len(_lines(self.endings)))

    def names(self, rng: Random, count: int, part: int = 0, parts: int = 1) -> list[str]:
        """Names that repeat only once the pool is used up. Its `parts` have none in common."""
        dealt = self._dealt
        own = dealt[part * len(dealt) // parts : (part + 1) * len(dealt) // parts] or dealt
        picks = rng.sample(own, min(count, len(own)))
        return [picks[index % len(picks)] for index in range(count)]

    @cached_property
    def _dealt(self) -> list[str]:
        """Along diagonals, so that each part has many beginnings and many endings."""
        beginnings, endings = _lines(self.beginnings), _lines(self.endings) or [""]
        pairs = product(range(len(beginnings)), range(len(endings)))
        return [
            (beginnings[first] + endings[last]).replace("_", " ")
            for first, last in sorted(pairs, key=lambda pair: sum(pair) % len(endings))
        ]


LONGEST_NAME_PART = 20


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
