"""How many visitors each city sends to each zoo in one tick, and how freely they spend.

The tick and the flow tab both go through `_share_out`, so they cannot disagree.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from apps.cities.rules.content import CityTuning
from apps.cities.rules.towns import Town
from apps.content.rules.catalogue import Catalogue
from apps.world.rules.nearby import Floats, Indexes, pairs_within
from apps.zoo.rules.visitors import Crowd

# By city id, then zoo id: what a campaign and a twinning multiply that zoo's pull by.
Favours = Mapping[int, Mapping[int, float]]


class Attraction(NamedTuple):
    id: int
    x: float
    y: float
    attractiveness: float


class Influx(NamedTuple):
    """As much of a flow as a zoo's relation with the city needs."""

    city_id: int
    name: str
    km: float
    sent: float


class Flow(NamedTuple):
    """One city to one zoo. `bare_pull` is before every factor, `pull` after them all."""

    town: Town
    km: float
    counted_km: float
    attractiveness: float
    bare_pull: float
    favour: float
    pull: float
    rival_pull: float
    sent: float

    @property
    def city_cap_binds(self) -> bool:
        return self.pull + self.rival_pull > self.town.maximum

    @property
    def sent_to_all(self) -> float:
        return min(self.pull + self.rival_pull, self.town.maximum)

    @property
    def influx(self) -> Influx:
        return Influx(self.town.city.id, self.town.city.name, self.km, self.sent)


class _Shares(NamedTuple):
    """One entry in each array for every city and zoo within its reach."""

    towns: Indexes
    zoos: Indexes
    km2: Floats
    counted_km2: Floats
    bare_pulls: Floats
    favours: Floats
    pulls: Floats
    rival_pulls: Floats
    sent: Floats


def spending_of(tuning: CityTuning, town: Town) -> float:
    return town.wealth * (1 + vip_share_of(tuning, town) * (tuning.vip_spending - 1))


def vip_share_of(tuning: CityTuning, town: Town) -> float:
    return tuning.vip_share if town.wealth >= tuning.vip_wealth else 0


def parking_per_visitor(tuning: CityTuning) -> float:
    return tuning.car_share / tuning.people_per_car * tuning.parking_price


def crowds(
    content: Catalogue, towns: Sequence[Town], zoos: Sequence[Attraction], favours: Favours
) -> dict[int, Crowd]:
    """By zoo id.

    Spending is averaged by population and distance alone. Weighted by the hour's flows, a
    festival in a poor city would lower the takings of a zoo that is full.
    """
    tuning, towns = content.one(CityTuning), _west_to_east(towns)
    people = np.array([0 if town.ruined else town.city.population for town in towns])
    wealth = np.array([spending_of(tuning, town) for town in towns])
    sent, weights, spending = np.zeros((3, len(zoos)))
    for shares in _share_out(tuning, towns, zoos, favours):
        weight = people[shares.towns] / shares.counted_km2
        np.add.at(sent, shares.zoos, shares.sent)
        np.add.at(weights, shares.zoos, weight)
        np.add.at(spending, shares.zoos, weight * wealth[shares.towns])
    spending = np.divide(spending, weights, out=np.ones(len(zoos)), where=weights > 0)
    parking = parking_per_visitor(tuning)
    return {
        zoo.id: Crowd(visitors, freely, parking)
        for zoo, visitors, freely in zip(zoos, sent.tolist(), spending.tolist(), strict=True)
    }


def flows_to(
    content: Catalogue,
    towns: Sequence[Town],
    zoos: Sequence[Attraction],
    favours: Favours,
    zoo_ids: Sequence[int],
) -> dict[int, list[Flow]]:
    """Each city's part in the crowds of some of the zoos, by zoo id."""
    tuning, towns = content.one(CityTuning), _west_to_east(towns)
    found: dict[int, list[Flow]] = {zoo_id: [] for zoo_id in zoo_ids}
    watched = np.array([zoo.id in found for zoo in zoos], dtype=bool)
    for shares in _share_out(tuning, towns, zoos, favours):
        wanted = np.flatnonzero(watched[shares.zoos])
        rows = zip(*(column[wanted].tolist() for column in shares), strict=True)
        for town, at, km2, counted_km2, *figures in rows:
            zoo, km, counted_km = zoos[at], math.sqrt(km2), math.sqrt(counted_km2)
            found[zoo.id].append(Flow(towns[town], km, counted_km, zoo.attractiveness, *figures))
    return found


def _west_to_east(towns: Sequence[Town]) -> list[Town]:
    """Not by id, which would make two worlds of one seed add their flows in different orders."""
    return sorted(towns, key=attrgetter("city.x", "city.y"))


def _share_out(
    tuning: CityTuning, towns: Sequence[Town], zoos: Sequence[Attraction], favours: Favours
) -> Iterator[_Shares]:
    cities = _table([(t.city.x, t.city.y, t.population, t.maximum) for t in towns])
    moods = np.array([town.mood * town.happiness_factor for town in towns])
    favouring = np.array([town.city.id in favours for town in towns], dtype=bool)
    attractions = _table(zoos)
    for town, zoo, km2 in pairs_within(cities[:, :2], attractions[:, 1:3], tuning.reach_km):
        counted_km2 = np.maximum(km2, tuning.nearest_km**2)
        bare_pulls = tuning.flow_scale * cities[town, 2] * attractions[zoo, 3] / counted_km2
        factors, listed = np.ones(len(town)), np.flatnonzero(favouring[town])
        factors[listed] = [
            favours[towns[city].city.id].get(zoos[at].id, 1)
            for city, at in zip(town[listed].tolist(), zoo[listed].tolist(), strict=True)
        ]
        pulls = bare_pulls * moods[town] * factors
        totals, most = np.bincount(town, pulls)[town], cities[town, 3]
        sent = pulls * np.divide(most, totals, out=np.ones(len(town)), where=totals > most)
        yield _Shares(town, zoo, km2, counted_km2, bare_pulls, factors, pulls, totals - pulls, sent)


def _table(rows: Sequence[tuple[float, float, float, float]]) -> Floats:
    return np.fromiter(chain.from_iterable(rows), float).reshape(-1, 4)
