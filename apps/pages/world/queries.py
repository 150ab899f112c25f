"""The map's sites as plain rows. The widest has hundreds, which are slow to make as models."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from django.db.models import QuerySet

from apps.cities.rules.towns import CityState
from apps.core.prepared import prepared
from apps.core.tracking import columns_of
from apps.world.models import Site
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import Spot


class MapZoo(NamedTuple):
    """`strategy` is None for a player's."""

    pk: int
    attractiveness: float
    reproduction_score: float
    sale_slots: int
    on_holiday: bool
    season: int
    admitted_this_season: int
    admitted_last_season: int
    avatar: str
    strategy: str | None


class MapLab(NamedTuple):
    kind: str
    secret: str


class MapZone(NamedTuple):
    kind: str
    difficulty: str


@dataclass(slots=True)
class MapSite:
    """Of its properties, only the one named after its `kind` may be read."""

    pk: int
    kind: str
    name: str
    spot: Spot
    standing: MapZoo | CityState | MapLab | MapZone | None = None

    @property
    def zoo(self) -> MapZoo:
        assert isinstance(self.standing, MapZoo)
        return self.standing

    @property
    def city(self) -> CityState:
        assert isinstance(self.standing, CityState)
        return self.standing

    @property
    def lab(self) -> MapLab:
        assert isinstance(self.standing, MapLab)
        return self.standing

    @property
    def zone(self) -> MapZone:
        assert isinstance(self.standing, MapZone)
        return self.standing


_COLUMNS = (
    ["pk", "kind", "name", "x", "y"],
    [*(f"zoo__{name}" for name in MapZoo._fields[:-1]), "zoo__bot__strategy"],
    [f"city__{name}" for name in columns_of(CityState)[4:]],
    [f"lab__{name}" for name in MapLab._fields],
    [f"zone__{name}" for name in MapZone._fields],
)
_SITE, _ZOO, _CITY, _LAB, _ZONE = (
    slice(*ends) for ends in pairwise(accumulate(map(len, _COLUMNS), initial=0))
)


def sites_around(centre: Spot, radius_km: float) -> list[MapSite]:
    return [_site(row) for row in _rows_around(*centre, radius_km)]


@prepared
def _rows_around(x: float, y: float, km: float) -> QuerySet[Site, Any]:
    names = (name for group in _COLUMNS for name in group)
    return Site.objects.within(Spot(x, y), km).values_list(*names)


def _site(row: tuple[Any, ...]) -> MapSite:
    pk, kind, name, x, y = row[_SITE]
    site = MapSite(pk, kind, name, Spot(x, y))
    match kind:
        case SiteKind.ZOO:
            site.standing = MapZoo._make(row[_ZOO])
        case SiteKind.CITY:
            site.standing = CityState(pk, name, x, y, *row[_CITY])
        case SiteKind.LAB:
            site.standing = MapLab._make(row[_LAB])
        case SiteKind.ZONE:
            site.standing = MapZone._make(row[_ZONE])
    return site
