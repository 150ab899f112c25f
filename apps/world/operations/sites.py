"""Growing the map. The lock on the world's row keeps two founders from sowing one region."""

import secrets

from django.db import transaction

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.world.models import Region, Site, World
from apps.world.rules import sites
from apps.world.rules.content import SiteDensity, SiteKind, WorldTuning
from apps.world.rules.geometry import Spot
from apps.world.rules.messages import WorldRefusal

_SEED_BITS = 63
_SECRET_BYTES = 16


def create_world(seed: int | None, repeatable: bool) -> World:
    """In a `repeatable` world, a given seed is the secret too, and so fixes every roll."""
    world, _ = World.objects.get_or_create(
        defaults={
            "seed": secrets.randbits(_SEED_BITS) if seed is None else seed,
            "secret": str(seed) if repeatable and seed is not None else _new_secret(),
        }
    )
    if seed is not None and world.seed != seed:
        raise Refusal(WorldRefusal.WORLD_EXISTS, seed=world.seed)
    return world


def locked_world() -> World:
    return World.objects.select_for_update().get()


@transaction.atomic
def chart(content: Catalogue, centre: Spot, radius_km: float) -> list[Site]:
    """Sow every region within reach with the kinds that it lacks; return the new sites."""
    world = locked_world()
    regions = sites.regions_around(centre, radius_km)
    sown = set(
        Region.objects.filter(
            column__range=(regions[0][0], regions[-1][0]),
            row__range=(regions[0][1], regions[-1][1]),
        ).values_list("column", "row", "kind")
    )
    return [
        site
        for region in regions
        for kind in SiteDensity.fixed_keys
        if (*region, kind) not in sown
        for site in _sow(content, world.secret, kind, region)
    ]


@transaction.atomic
def settle_zoo(
    content: Catalogue, name: str, reach_km: float, near: Spot | None = None
) -> tuple[int, Site, list[Site]]:
    """The next zoo's serial number and site, and the sites that came with its surroundings.

    It stands on the frontier, or else in the widest gap within sight of `near`.
    """
    world, tuning = locked_world(), content.one(WorldTuning)
    spacing = tuning.zoo_spacing_km
    world.zoos_founded += 1
    if near is None:
        plot = sites.frontier_plot(
            round(world.settled_km2 / spacing**2), world.settled_km2 + spacing**2 / 2
        )
        world.settled_km2 += spacing**2
    else:
        zoos = Site.objects.within(near, 2 * tuning.view_km).filter(kind=SiteKind.ZOO)
        plot = sites.gap_near(
            content, world.secret, world.zoos_founded, near, [z.spot for z in zoos]
        )
    world.save(update_fields=["zoos_founded", "settled_km2"])

    charted = chart(content, plot, reach_km + sites.zoo_stray_km(content) + 1)
    taken = [site.spot for site in Site.objects.within(plot, 2 * spacing)]
    spot = sites.zoo_spot(content, world.secret, world.zoos_founded, plot, taken)
    site = Site.objects.create(kind=SiteKind.ZOO, name=name, x=spot.x, y=spot.y)
    return world.zoos_founded, site, charted


def _new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)


def _sow(content: Catalogue, secret: str, kind: str, region: sites.RegionKey) -> list[Site]:
    west, north = (index * sites.REGION_KM for index in region)
    inside = Site.objects.filter(
        x__range=(west, west + sites.REGION_KM), y__range=(north, north + sites.REGION_KM)
    )
    Region.objects.create(kind=kind, column=region[0], row=region[1])
    return Site.objects.bulk_create(
        Site(kind=kind, name=name, x=spot.x, y=spot.y)
        for spot, name in sites.sow(content, secret, kind, region, [site.spot for site in inside])
    )
