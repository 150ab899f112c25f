from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Tuning
from apps.core.rules.text import gettext_noop


@dataclass(frozen=True)
class PeakHour:
    hour: int


@dataclass(frozen=True, kw_only=True)
class CityTuning(Tuning):
    table = "city_tuning"

    least_population: int
    most_population: int
    reach_km: int
    nearest_km: int
    flow_scale: float
    people_per_visitor: int
    peak_hours: tuple[PeakHour, ...]
    peak_factor: float

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.least_population > self.most_population:
            yield "most_population", gettext_noop("The maximum must be above the minimum.")
