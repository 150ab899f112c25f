from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.trade.models import Delivery, Lab, RarePurchase
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind
from apps.world.models import Site, World
from apps.world.rules.content import WorldTuning
from apps.world.rules.geometry import distance_km
from apps.zoo.models import Zoo


def shelves_in_view(zoo: Zoo, content: Catalogue, world: World) -> list[labs.Shelf]:
    """Nearest first."""
    in_view = Site.objects.within(zoo.site.spot, content.one(WorldTuning).view_km)
    had = RarePurchase.objects.filter(zoo=zoo, until_tick__gt=world.tick)
    bought = list(had.values_list("lab_id", "offer"))
    shelves = [
        labs.Shelf(
            site_id=lab.pk,
            name=lab.site.name,
            kind=(kind := content.get(LabKind, lab.kind)),
            km=distance_km(zoo.site.spot, lab.site.spot),
            offers=labs.offers_at(content, kind, f"{world.seed} {lab.site.seed}", world.tick),
            bought={offer for lab_id, offer in bought if lab_id == lab.pk},
            renewed_at=labs.next_renewal(content, world.tick),
        )
        for lab in Lab.objects.filter(site__in=in_view).select_related("site")
    ]
    return sorted(shelves, key=lambda shelf: (shelf.km, shelf.name))


def shelf_of(zoo: Zoo, content: Catalogue, world: World, site_id: int) -> labs.Shelf:
    for shelf in shelves_in_view(zoo, content, world):
        if shelf.site_id == site_id:
            return shelf
    raise NotFound


def deliveries_to(zoo_id: int) -> list[Delivery]:
    on_the_road = Delivery.objects.filter(zoo_id=zoo_id).select_related("origin", "animal")
    return list(on_the_road.order_by("arrives_at", "pk"))


def deliveries_due(tick: int) -> list[Delivery]:
    due = Delivery.objects.filter(arrives_at__lte=tick, set_aside=False, zoo__set_aside=False)
    return list(due.order_by("arrives_at", "pk"))
