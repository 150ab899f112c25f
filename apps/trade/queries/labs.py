from collections.abc import Iterable

from django.db.models import QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.reading import Row, Rows, select
from apps.trade.models import Lab, RarePurchase
from apps.trade.queries.roads import roads_to
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind
from apps.trade.rules.trucks import Road
from apps.world.models import Site, World
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.view import view_km
from apps.zoo.models import Zoo
from apps.zoo.queries import site_in_view


def rare_purchases(zoo_id: int) -> Rows:
    return Rows(RarePurchase, ["lab_id", "offer", "until_tick"], {"zoo_id": [zoo_id]})


def rare_offers_bought(purchases: Iterable[Row], tick: int) -> set[tuple[int, str]]:
    """Each lab's id and offer's key, until the lab renews its offers."""
    return {(lab_id, offer) for lab_id, offer, until in purchases if until > tick}


def shelf_at(
    lab: Lab, content: Catalogue, world: World, road: Road, bought: set[tuple[int, str]]
) -> labs.Shelf:
    return labs.Shelf(
        site_id=lab.pk,
        name=lab.site.name,
        kind=(kind := content.get(LabKind, lab.kind)),
        road=road,
        offers=labs.offers_at(content, kind, lab.secret, world.tick),
        bought={offer for lab_id, offer in bought if lab_id == lab.pk},
        renewed_at=labs.next_renewal(content, world.tick),
    )


def labs_in_view(zoo: Zoo, content: Catalogue) -> list[Lab]:
    """Nearest first, as the crow flies."""
    found = _labs_within(*zoo.site.spot, view_km(content, zoo.map_level))
    return sorted(found, key=lambda lab: (distance_km(zoo.site.spot, lab.site.spot), lab.site.name))


@prepared
def _labs_within(x: float, y: float, radius_km: float) -> QuerySet[Lab]:
    near = Site.objects.within(Spot(x, y), radius_km)
    return Lab.objects.filter(site__in=near).select_related("site")


def shelves_in_view(zoo: Zoo, content: Catalogue, world: World) -> list[labs.Shelf]:
    """Nearest first."""
    bought = rare_offers_bought(select(rare_purchases(zoo.pk)), world.tick)
    road_from = roads_to(zoo, content, world.seed)
    shelves = [
        shelf_at(lab, content, world, road_from(lab.site.spot), bought)
        for lab in labs_in_view(zoo, content)
    ]
    return sorted(shelves, key=lambda shelf: (shelf.km, shelf.name))


def shelf_of(zoo: Zoo, content: Catalogue, world: World, site_id: int) -> labs.Shelf:
    site = site_in_view(zoo, content, site_id, SiteKind.LAB)
    bought = rare_offers_bought(select(rare_purchases(zoo.pk)), world.tick)
    return shelf_at(site.lab, content, world, roads_to(zoo, content, world.seed)(site.spot), bought)
