from collections.abc import Sequence

from django.db import transaction

from apps.accounts.models import User
from apps.cities.operations.events import populate
from apps.cities.rules.content import CityTuning
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.expeditions.operations import mark_out_zones
from apps.lifecycle import registry
from apps.lifecycle.steps import ZooChange
from apps.trade.operations.labs import open_labs
from apps.world.models import Site
from apps.world.operations.settling import settle_zoo
from apps.world.operations.zoo_names import name_zoo
from apps.world.queries import the_world
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import Spot
from apps.world.rules.view import view_km
from apps.zoo.models import Zoo
from apps.zoo.operations.store import editing
from apps.zoo.rules import founding
from apps.zoo.rules.messages import ZooRefusal


@transaction.atomic
def found_zoo(owner: User | None, name: str, near: Spot | None = None) -> Zoo:
    """On the frontier, or in sight of `near`.

    The world's lock comes first here, but the only zoo locked is one that nobody can see yet.
    """
    content = live_content()
    name = founding.clean_name(name)
    reach_km = surroundings_km(content)
    serial, site, charted = settle_zoo(content, name, reach_km, near, player=owner is not None)
    if owner and Zoo.objects.filter(owner=owner).exists():
        raise Refusal(ZooRefusal.ALREADY_FOUNDED)
    name_zoo(site, name)
    open_sites(content, charted)
    return open_zoo(owner, site, serial)


def open_zoo(owner: User | None, site: Site, serial: int) -> Zoo:
    world = the_world()
    zoo = Zoo.objects.create(
        owner=owner,
        site=site,
        serial=serial,
        seed=f"{world.seed} {serial}",
        secret=f"{world.secret} {serial}",
        last_tick=world.tick,
    )
    with editing(zoo.pk) as edit:
        registry.found(ZooChange(zoo.pk, edit))
        founding.lay_out(edit.estates[zoo.pk], edit.content)
    zoo.refresh_from_db()
    return zoo


def surroundings_km(content: Catalogue, map_level: int = 0) -> float:
    return max(view_km(content, map_level), content.one(CityTuning).reach_km)


def open_sites(content: Catalogue, sites: Sequence[Site]) -> None:
    """Hand new sites to the apps that know what stands on them."""
    world = the_world()
    for kind, open_kind in (
        (SiteKind.CITY, populate),
        (SiteKind.LAB, open_labs),
        (SiteKind.ZONE, mark_out_zones),
    ):
        open_kind(content, world, [site for site in sites if site.kind == kind])
