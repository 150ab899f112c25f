from functools import lru_cache

from django.db.models import QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.reading import plain_rows
from apps.world.models import Site, World
from apps.world.rules import plots
from apps.world.rules.content import SiteKind, WorldTuning
from apps.world.rules.geometry import Spot
from apps.world.rules.sectors import Sector, sectors_for


def the_world() -> World:
    for world in _worlds():
        return world
    raise World.DoesNotExist


@prepared
def _worlds() -> QuerySet[World]:
    return World.objects.all()


def current_tick() -> int:
    """The last tick that ran to its end."""
    return _the_clock_and_seed()[0]


def world_seed() -> int:
    return _the_clock_and_seed()[1]


def surroundings_of(content: Catalogue, centre: Spot, radius_km: float) -> plots.Surroundings:
    """What a zoo founded within that radius could have as a close neighbour."""
    near = Site.objects.within(centre, radius_km + content.one(WorldTuning).zoo_spacing_km)
    rows = list(near.values_list("kind", "x", "y"))
    return plots.Surroundings(
        zoos=[Spot(x, y) for kind, x, y in rows if kind == SiteKind.ZOO],
        other_sites=[Spot(x, y) for kind, x, y in rows if kind != SiteKind.ZOO],
    )


def room_near(content: Catalogue, home: Spot) -> Spot | None:
    """The best place for one more zoo in sight of this one, unless any would crowd another."""
    radius_km = plots.sight_km(content)
    return plots.widest_gap(content, home, radius_km, surroundings_of(content, home, radius_km))


def _the_clock_and_seed() -> tuple[int, int]:
    for row in _clock_and_seed():
        return row
    raise World.DoesNotExist


@prepared
def _clock_and_seed() -> QuerySet[World, tuple[int, int]]:
    return World.objects.values_list("tick", "seed")


@lru_cache(maxsize=1)
def sectors(secret: str, zoos_founded: int, size: int) -> list[Sector]:
    """The first two say which world, and how far it has grown."""
    spots = plain_rows(Site.objects.filter(kind=SiteKind.ZOO.value).values_list("x", "y"))
    return sectors_for(spots, size)
