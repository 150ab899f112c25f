"""How many visitors each city sends to each zoo in one tick, and how freely they spend.

The tick and the flow tab both go through `_share_out`, so they cannot disagree.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from apps.cities.rules.content import CityTuning
from apps.cities.rules.towns import Town
from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules.visitors import Crowd

Floats = NDArray[np.float64]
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


@dataclass(frozen=True, slots=True)
class Flow:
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
    def influx(self) -> Influx:
        return Influx(self.town.city.id, self.town.city.name, self.km, self.sent)


class _Shares(NamedTuple):
    town: Town
    zoos: NDArray[np.intp]
    km2: Floats
    closeness: Floats
    bare_pulls: Floats
    pulls: Floats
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
    tuning, zoos = content.one(CityTuning), _west_to_east(zoos)
    sent, weights, spending = np.zeros((3, len(zoos)))
    for shares in _share_out(tuning, towns, zoos, favours):
        weight = shares.closeness * (0 if shares.town.ruined else shares.town.city.population)
        sent[shares.zoos] += shares.sent
        weights[shares.zoos] += weight
        spending[shares.zoos] += weight * spending_of(tuning, shares.town)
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
    tuning, zoos = content.one(CityTuning), _west_to_east(zoos)
    found: dict[int, list[Flow]] = {zoo_id: [] for zoo_id in zoo_ids}
    watched = np.array([zoo.id in found for zoo in zoos], dtype=bool)
    for shares in _share_out(tuning, towns, zoos, favours):
        total = float(shares.pulls.sum())
        for at in np.flatnonzero(watched[shares.zoos]):
            zoo, km = zoos[shares.zoos[at]], float(np.sqrt(shares.km2[at]))
            flow = Flow(
                shares.town,
                km,
                counted_km=max(km, tuning.nearest_km),
                attractiveness=zoo.attractiveness,
                bare_pull=float(shares.bare_pulls[at]),
                favour=favours.get(shares.town.city.id, {}).get(zoo.id, 1),
                pull=float(shares.pulls[at]),
                rival_pull=total - float(shares.pulls[at]),
                sent=float(shares.sent[at]),
            )
            found[zoo.id].append(flow)
    return found


def _west_to_east(zoos: Sequence[Attraction]) -> list[Attraction]:
    return sorted(zoos, key=lambda zoo: (zoo.x, zoo.y))


def _share_out(
    tuning: CityTuning, towns: Sequence[Town], zoos: Sequence[Attraction], favours: Favours
) -> Iterator[_Shares]:
    """With zoos sorted by x, each city only looks at one slice of them."""
    _, xs, ys, appeal = np.ascontiguousarray(np.array(zoos, dtype=float).reshape(-1, 4).T)
    ids = np.array([zoo.id for zoo in zoos], dtype=np.int64)
    for town in sorted(towns, key=lambda town: town.city.spot):
        x, y = town.city.spot
        start = xs.searchsorted(x - tuning.reach_km)
        band = slice(start, xs.searchsorted(x + tuning.reach_km, side="right"))
        km2 = (xs[band] - x) ** 2 + (ys[band] - y) ** 2
        near = np.flatnonzero(km2 <= tuning.reach_km**2)
        if not near.size:
            continue
        km2, near = km2[near], near + start
        closeness = 1 / np.maximum(km2, tuning.nearest_km**2)
        bare_pulls = tuning.flow_scale * town.population * appeal[near] * closeness
        pulls = bare_pulls * (town.mood * town.happiness_factor)
        if favoured := favours.get(town.city.id):
            pulls *= [favoured.get(zoo_id, 1) for zoo_id in ids[near].tolist()]
        total = pulls.sum()
        sent = pulls * (town.maximum / total) if total > town.maximum else pulls
        yield _Shares(town, near, km2, closeness, bare_pulls, pulls, sent)
