from django.db.models import Exists, Q, QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.tracking import state_from
from apps.trade.models import Lot, NewbornReserve, Sale
from apps.trade.models.auctions import CLOSING_ORDER, IS_LIVE
from apps.trade.queries.reach import within_reach
from apps.trade.rules.lots import LotState, Status
from apps.world.models import World
from apps.zoo.models import Animal, Zoo
from apps.zoo.rules.state import Whereabouts

# Of one animal, beside its first. Two zoos could pass it back and forth for ever.
SALES_REMEMBERED = 20

_MARKET_IS_OPEN = Exists(World.objects.filter(frozen_at=None))


def state_of(lot: Lot) -> LotState:
    return state_from(lot, LotState)


def with_details(lots: QuerySet[Lot]) -> QuerySet[Lot]:
    return lots.select_related("animal", "seller__site")


def open_lots(tick: int) -> QuerySet[Lot]:
    return Lot.objects.filter(IS_LIVE, status=Status.OPEN, ends_at__gt=tick, set_aside=False)


def open_lots_in_reach(zoo: Zoo, content: Catalogue, tick: int) -> QuerySet[Lot]:
    """Soonest to close first. The zoo's own are among them."""
    in_reach = open_lots(tick).filter(within_reach(zoo, content, "seller"))
    return with_details(in_reach).order_by("ends_at", "pk")


def live_lots_of(zoo_id: int) -> QuerySet[Lot]:
    return with_details(Lot.objects.filter(IS_LIVE, seller_id=zoo_id)).order_by("ends_at", "pk")


def lots_led_by(zoo_id: int) -> QuerySet[Lot]:
    return with_details(Lot.objects.filter(leader_id=zoo_id)).order_by("ends_at", "pk")


def market_is_frozen() -> bool:
    return bool(_frozen_worlds())


@prepared
def _frozen_worlds() -> QuerySet[World, int]:
    return World.objects.filter(frozen_at__isnull=False).values_list("pk", flat=True)


def lots_due(tick: int) -> dict[int, list[int]]:
    """By id, in the order in which they close: the zoos that each concerns."""
    return {pk: [zoo_id for zoo_id in parties if zoo_id] for pk, *parties in _due(tick)}


@prepared
def _due(tick: int) -> QuerySet[Lot, tuple[int, int, int | None]]:
    due = Lot.objects.filter(IS_LIVE, _MARKET_IS_OPEN, due_at__lte=tick, set_aside=False)
    return due.order_by(*CLOSING_ORDER).values_list("pk", "seller", "leader")


def zoos_with_unlisted_babies() -> list[int]:
    return sorted(set(_zoo_of_each_unlisted_baby()))


@prepared
def _zoo_of_each_unlisted_baby() -> QuerySet[Animal, int]:
    babies = Animal.objects.filter(
        _MARKET_IS_OPEN,
        state=Whereabouts.FOR_SALE,
        listed=False,
        baby=True,
        grown=False,
        favourite=False,
        novel=False,
        zoo__on_holiday=False,
        zoo__set_aside=False,
    )
    return babies.values_list("zoo", flat=True)


def sales_of_animal(animal_id: int) -> QuerySet[Sale]:
    """Its first, then its latest."""
    ids = Sale.objects.filter(animal_id=animal_id).values("pk")
    first, latest = ids.order_by("pk")[:1], ids.order_by("-pk")[:SALES_REMEMBERED]
    sales = Sale.objects.filter(Q(pk__in=first) | Q(pk__in=latest))
    return sales.select_related("seller__site", "buyer__site").order_by("pk")


def newborn_reserves(zoo_id: int) -> dict[str, int]:
    reserves = NewbornReserve.objects.filter(zoo_id=zoo_id).order_by("species")
    return dict(reserves.values_list("species", "price"))
