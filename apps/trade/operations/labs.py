from collections.abc import Iterable

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import draw, seeded
from apps.trade import queries
from apps.trade.models import Delivery, Lab, RarePurchase
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind
from apps.world.models import Site
from apps.world.queries import the_world
from apps.zoo.models import Zoo
from apps.zoo.operations.actions import carry_out
from apps.zoo.operations.store import acting


def open_labs(content: Catalogue, world_seed: int, sites: Iterable[Site]) -> None:
    def kind_for(site: Site) -> str:
        rng = seeded(world_seed, site.seed)
        return draw(rng, content.offered(LabKind), 1, lambda kind: kind.weight)[0].key

    Lab.objects.bulk_create(Lab(site=site, kind=kind_for(site)) for site in sites)


def buy_offer(zoo_id: int, lab_id: int, offer_key: str) -> Delivery:
    with acting(zoo_id) as (estate, edit):
        zoo = Zoo.objects.select_related("site").get(pk=zoo_id)
        shelf = queries.shelf_of(zoo, edit.content, the_world(), lab_id)
        purchase = labs.plan_purchase(estate, edit.content, shelf, offer_key, edit.tick)
        animal = purchase.apply(estate)
        edit.save()
        if not purchase.offer.always:
            RarePurchase.objects.filter(zoo=zoo, until_tick__lte=edit.tick).delete()
            RarePurchase.objects.create(
                zoo=zoo, lab_id=lab_id, offer=offer_key, until_tick=shelf.renewed_at
            )
        return Delivery.objects.create(
            zoo=zoo,
            animal_id=animal.id,
            origin_id=lab_id,
            left_at=edit.tick,
            arrives_at=edit.tick + purchase.trip.ticks,
        )


def sell_to_lab(zoo_id: int, animal_id: int) -> int:
    """Returns the price."""
    return carry_out(zoo_id, labs.plan_sale, animal_id)
