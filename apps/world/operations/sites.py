"""Growing the map. The lock on the world's row keeps two founders from sowing one region."""

import secrets

from django.db import transaction

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.world.models import Region, Site, World
from apps.world.rules import sites
from apps.world.rules.content import SiteDensity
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
