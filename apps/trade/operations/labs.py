from collections.abc import Iterable

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import draw, seeded
from apps.trade.models import Lab, RarePurchase
from apps.trade.operations.deliveries import send_truck
from apps.trade.queries.labs import shelf_of
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind
from apps.world.models import Site, World
from apps.world.queries import the_world
from apps.zoo.operations.store import acting
from apps.zoo.queries import zoo_with_site
from apps.zoo.rules.state import AnimalState


def open_labs(content: Catalogue, world: World, sites: Iterable[Site]) -> None:
    def lab(site: Site) -> Lab:
        rng = seeded(world.secret, site.seed)
        [kind] = draw(rng, content.offered(LabKind), 1, lambda kind: kind.weight)
        return Lab(site=site, kind=kind.key, secret=f"{world.secret} {site.seed}")

    Lab.objects.bulk_create(map(lab, sites))


def buy_offer(zoo_id: int, lab_id: int, offer_key: str, by_air: bool = False) -> AnimalState:
    with acting(zoo_id) as (estate, edit):
        zoo = zoo_with_site(zoo_id)
        shelf = shelf_of(zoo, edit.content, the_world(), lab_id)
        purchase = labs.plan_purchase(estate, edit.content, shelf, offer_key, edit.tick, by_air)
        animal = purchase.apply(estate)
        if not by_air:
            edit.save()
            send_truck(edit, zoo_id, animal.id, lab_id, purchase.trip)
        if not purchase.offer.always:
            RarePurchase.objects.filter(zoo=zoo, until_tick__lte=edit.tick).delete()
            RarePurchase.objects.create(
                zoo=zoo, lab_id=lab_id, offer=offer_key, until_tick=shelf.renewed_at
            )
        return animal
