from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text, gettext_noop

USUAL_HAPPINESS = 50
TOP_HAPPINESS = TOP_RELATION = 100


@dataclass(frozen=True)
class PeakHour:
    hour: int


@dataclass(frozen=True)
class StyledBiome:
    biome: str


@dataclass(frozen=True, kw_only=True)
class CityStyle(Spec):
    table = "city_styles"

    name: Text
    biomes: tuple[StyledBiome, ...]
    small_sprite: str
    medium_sprite: str
    large_sprite: str


@dataclass(frozen=True, kw_only=True)
class CityTuning(Tuning):
    table = "city_tuning"

    least_population: int
    most_population: int
    medium_population: int
    large_population: int
    least_wealth: float
    most_wealth: float
    heat_island: float
    usual_style: str
    ruins_sprite: str
    mayor_sprite: str
    reach_km: int
    nearest_km: int
    flow_scale: float
    people_per_visitor: int
    peak_hours: tuple[PeakHour, ...]
    peak_factor: float
    happiness_half_life: int
    vip_wealth: float
    vip_share: float
    vip_spending: float
    car_share: float
    people_per_car: float
    parking_price: int
    visitors_per_relation: int
    twinning_factor: float
    ration_price: float
    most_rations: int

    def faults(self) -> Iterator[tuple[str, str]]:
        return self.inverted_ranges(
            ("least_population", "most_population"),
            ("medium_population", "large_population"),
            ("least_wealth", "most_wealth"),
        )

    def is_peak(self, hour: int) -> bool:
        return any(peak.hour == hour for peak in self.peak_hours)

    def factor_at(self, hour: int) -> float:
        return self.peak_factor if self.is_peak(hour) else 1


@dataclass(frozen=True, kw_only=True)
class CityEvent(Spec):
    table = "city_events"

    name: Text
    message: Text
    season: str | None
    day: int | None
    chance: float
    ticks: int
    flow_factor: float
    population_factor: float
    wealth_factor: float
    happiness: int
    fireworks: bool
    destroys: bool

    @property
    def is_bad_news(self) -> bool:
        return self.destroys or self.flow_factor * self.population_factor < 1

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.day is not None and self.season is None:
            yield "season", gettext_noop("A day needs its season.")


@dataclass(frozen=True, kw_only=True)
class Campaign(Spec):
    table = "campaigns"

    name: Text
    price: int
    factor: float
    ticks: int
    relation: float
