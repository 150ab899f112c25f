"""Where an animal comes from, and who has owned it."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.trade.models import Bid, Lot
from apps.trade.queries.lots import sales_of_animal
from apps.trade.queries.reach import Reach
from apps.world.models import Site
from apps.zoo.models import Animal, Zoo
from apps.zoo.rules.state import BORN_IN, Source, Whereabouts


@dataclass(frozen=True)
class Owner:
    """A zoo out of reach has no `site`. The first owner has no `price` or `tick`."""

    site: Site | None
    price: int | None = None
    tick: int | None = None


@dataclass(frozen=True)
class History:
    """`beginning` is how its first owner came by it."""

    animal: Animal
    beginning: Source
    parents: list[Animal]
    owners: list[Owner]


def history_of(zoo: Zoo, content: Catalogue, animal_id: int) -> History:
    """Of an animal that the zoo has owned or bid for, or that a zoo in reach shows or offered."""
    animals = Animal.objects.select_related("zoo__site", "first_parent", "second_parent")
    lots = Lot.objects.filter(animal=OuterRef("pk"))
    bids = Bid.objects.filter(lot__animal=OuterRef("pk"), zoo=zoo)
    animal = animals.annotate(offered=Exists(lots), bid=Exists(bids)).filter(pk=animal_id).first()
    if animal is None:
        raise NotFound
    sales = list(sales_of_animal(animal_id))
    keepers = [sales[0].seller if sales else animal.zoo, *(sale.buyer for sale in sales)]
    reach = Reach(zoo, content)
    sites = [each.site if reach.includes(each) else None for each in keepers]
    public = animal.offered or animal.state == Whereabouts.PLACED
    if zoo not in keepers and not animal.bid and not (public and any(sites)):
        raise NotFound
    bought = zip(sites[1:], sales, strict=True)
    return History(
        animal,
        Source.BORN if animal.origin.startswith(BORN_IN) else Source(animal.origin.split()[0]),
        [parent for parent in (animal.first_parent, animal.second_parent) if parent],
        [Owner(sites[0]), *(Owner(site, sale.price, sale.tick) for site, sale in bought)],
    )
