"""Where sites stand.

The map is cut into square regions. A region is sown one kind of site at a time, with dice of
its own, so the world can grow in any order and a new kind can fill regions that already exist.
Each site strays a little from a regular lattice: that is what lets a density keep a promise.
"""

import math
from collections.abc import Sequence
from itertools import product
from random import Random

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.world.rules.content import NamePool, SiteDensity, WorldTuning
from apps.world.rules.geometry import Spot, distance_km

# The shape of stored worlds, not balance: changing these would misplace new regions.
REGION_KM = 1000
_STRAY = 0.27
_CANDIDATES = 6
_WELL_IN_SIGHT = 0.85
_PROMISE_SAMPLES = 12
_WIDEST_VIEW_REGIONS = 4

RegionKey = tuple[int, int]


def regions_around(centre: Spot, radius_km: float) -> list[RegionKey]:
    columns, rows = (
        range(
            math.floor((middle - radius_km) / REGION_KM),
            math.floor((middle + radius_km) / REGION_KM) + 1,
        )
        for middle in centre
    )
    return list(product(columns, rows))


def sow(
    content: Catalogue, secret: str, kind: str, region: RegionKey, taken: Sequence[Spot]
) -> list[tuple[Spot, str]]:
    """The places and names of a region's sites of one kind, clear of those `taken`."""
    rng = seeded(secret, "sites", kind, *region)
    per_side = content.get(SiteDensity, kind).per_side
    step = REGION_KM / per_side
    plots = [
        Spot(region[0] * REGION_KM + (i + 0.5) * step, region[1] * REGION_KM + (j + 0.5) * step)
        for i, j in product(range(per_side), repeat=2)
    ]
    spots = [_clearest(rng, plot, step * _STRAY, taken) for plot in plots]
    pool = content.table(NamePool).get(kind)
    names = _names(rng, pool, region, len(spots)) if pool else [""] * len(spots)
    return list(zip(spots, names, strict=True))


def gap_near(
    content: Catalogue, secret: str, serial: int, near: Spot, zoos: Sequence[Spot]
) -> Spot:
    """A plot from which a zoo stays well in sight of `near`, however it strays."""
    radius = max(0, content.one(WorldTuning).view_km * _WELL_IN_SIGHT - zoo_stray_km(content))
    return _clearest(seeded(secret, "gap", serial), near, radius, zoos)


def zoo_stray_km(content: Catalogue) -> float:
    return content.one(WorldTuning).zoo_spacing_km * _STRAY


def zoo_spot(
    content: Catalogue, secret: str, serial: int, plot: Spot, taken: Sequence[Spot]
) -> Spot:
    return _clearest(seeded(secret, "zoo site", serial), plot, zoo_stray_km(content), taken)


def fewest_in_view(per_side: int, view_km: float) -> int:
    """A count of sites that every zoo is sure to see, however they stray."""
    step = REGION_KM / per_side
    sample = step / _PROMISE_SAMPLES
    # A site strays, is rounded to the km, and the zoo stands between two sampled points.
    sure_km = view_km - step * _STRAY - 1 - sample / math.sqrt(2)
    reach = range(-math.ceil(view_km / step), math.ceil(view_km / step) + 1)
    return min(
        sum(
            math.hypot(i * step - a * sample, j * step - b * sample) <= sure_km
            for i, j in product(reach, repeat=2)
        )
        for a, b in product(range(_PROMISE_SAMPLES // 2 + 1), repeat=2)
    )


def _names(rng: Random, pool: NamePool, region: RegionKey, count: int) -> list[str]:
    """Regions in a square share out the pool. The larger the pool, the further off a namesake."""
    side = max(2, min(_WIDEST_VIEW_REGIONS, math.isqrt(pool.size // count)))
    return pool.names(rng, count, region[0] % side + region[1] % side * side, side**2)


def _clearest(rng: Random, plot: Spot, stray_km: float, taken: Sequence[Spot]) -> Spot:
    def candidate() -> Spot:
        away, angle = stray_km * math.sqrt(rng.random()), rng.uniform(0, math.tau)
        return Spot(round(plot.x + away * math.cos(angle)), round(plot.y + away * math.sin(angle)))

    return max(
        [candidate() for _ in range(_CANDIDATES)],
        key=lambda spot: min((distance_km(spot, other) for other in taken), default=0),
    )
