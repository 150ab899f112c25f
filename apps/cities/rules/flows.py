"""How many visitors each city sends to each zoo in one tick."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from apps.cities.rules.content import CityTuning
from apps.content.rules.catalogue import Catalogue
from apps.world.rules.calendar import Date

Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Town:
    id: int
    x: float
    y: float
    population: int


@dataclass(frozen=True, slots=True)
class Attraction:
    id: int
    x: float
    y: float
    attractiveness: float


def stated_maximum(content: Catalogue, town: Town) -> float:
    return town.population / content.one(CityTuning).people_per_visitor


def mood(content: Catalogue, date: Date) -> float:
    """What scales both a city's maximum and every pull on it."""
    tuning = content.one(CityTuning)
    at_peak = any(peak.hour == date.hour for peak in tuning.peak_hours)
    return date.season.visitors * (tuning.peak_factor if at_peak else 1)


def visitors_by_zoo(
    content: Catalogue, date: Date, towns: Sequence[Town], zoos: Sequence[Attraction]
) -> dict[int, float]:
    zoos = sorted(zoos, key=lambda zoo: (zoo.x, zoo.y))
    totals = np.zeros(len(zoos))
    for within_reach, sent in _shares(content, date, towns, zoos):
        totals[within_reach] += sent
    return dict(zip((zoo.id for zoo in zoos), totals.tolist(), strict=True))


def _shares(
    content: Catalogue, date: Date, towns: Sequence[Town], zoos: Sequence[Attraction]
) -> Iterator[tuple[NDArray[np.intp], Floats]]:
    """With zoos sorted by x, each city only looks at one slice of them."""
    tuning, scale = content.one(CityTuning), mood(content, date)
    xs, ys, appeal = np.array([(z.x, z.y, z.attractiveness) for z in zoos]).reshape(-1, 3).T
    for town in sorted(towns, key=lambda town: (town.x, town.y)):
        start = xs.searchsorted(town.x - tuning.reach_km)
        band = slice(start, xs.searchsorted(town.x + tuning.reach_km, side="right"))
        km2 = (xs[band] - town.x) ** 2 + (ys[band] - town.y) ** 2
        near = np.flatnonzero(km2 <= tuning.reach_km**2)
        pulls = appeal[band][near] / np.maximum(km2[near], tuning.nearest_km**2)
        pulls *= tuning.flow_scale * town.population * scale
        total, most = pulls.sum(), stated_maximum(content, town) * scale
        yield near + start, pulls * (most / total) if total > most else pulls
