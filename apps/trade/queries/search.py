"""The market as one zoo sees it, for pages and the API alike."""

from dataclasses import dataclass
from enum import StrEnum

from django.db.models import F, OuterRef, Q, QuerySet, Subquery, Sum

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound
from apps.core.tracking import state_from
from apps.trade.models import Bid, Lot
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.lots import open_lots_in_view, with_details
from apps.trade.rules import matching
from apps.trade.rules.lots import Status
from apps.zoo.models import Animal, Zoo
from apps.zoo.queries import require_in_view
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate


class SortBy(StrEnum):
    CLOSING = "closing"
    NEWEST = "newest"
    CHEAPEST = "cheapest"
    DEAREST = "dearest"
    NEAREST = "nearest"
    SCORE = "score"


_COLUMNS = {
    SortBy.CLOSING: "ends_at",
    SortBy.NEWEST: "-pk",
    SortBy.CHEAPEST: "price",
    SortBy.DEAREST: "-price",
    SortBy.NEAREST: "km2",
    SortBy.SCORE: "-seller__reproduction_score",
}


@dataclass(frozen=True)
class Search:
    """`seller` is the id of a site."""

    species: str = ""
    age: str = ""
    most: int | None = None
    seller: int | None = None
    buy_now: bool = False
    unlocked: bool = False
    mate: bool = False
    suits: bool = False
    sort: str = SortBy.CLOSING


def animal_state(animal: Animal) -> AnimalState:
    return state_from(animal, AnimalState)


def find_lots(
    zoo: Zoo, estate: Estate, content: Catalogue, tick: int, search: Search
) -> QuerySet[Lot]:
    """Other zoos' open lots."""
    lots = open_lots_in_view(zoo, content, tick).exclude(seller=zoo)
    lots = lots.filter(species__in=_species_wanted(estate, content, search))
    if search.age:
        lots = lots.filter(animal__baby=search.age == "baby")
    if search.most is not None:
        lots = lots.filter(price__lte=search.most)
    if search.seller is not None:
        lots = lots.filter(seller__site=search.seller)
    if search.buy_now:
        lots = lots.filter(buy_now__isnull=False)
    if search.mate:
        fit = [
            lot.pk for lot in lots if matching.mates_for(estate, content, animal_state(lot.animal))
        ]
        lots = lots.filter(pk__in=fit)
    east, south = F("seller__site__x") - zoo.site.x, F("seller__site__y") - zoo.site.y
    lots = _seen_by(zoo, lots).alias(km2=east * east + south * south)
    return lots.order_by(_COLUMNS[SortBy(search.sort)], "pk")


def lot_for(zoo: Zoo, content: Catalogue, lot_id: int) -> Lot:
    lot = _seen_by(zoo, Lot.objects.filter(pk=lot_id)).first()
    if lot is None:
        raise NotFound
    require_in_view(zoo, content, lot.seller.site)
    return lot


def lots_of(zoo: Zoo) -> QuerySet[Lot]:
    """Live or not, newest first."""
    return _seen_by(zoo, Lot.objects.filter(seller=zoo)).order_by("-pk")


def ended_lots_of(zoo: Zoo) -> QuerySet[Lot]:
    """Without those of newborns that nobody bid for, which list themselves again and again."""
    ended = lots_of(zoo).exclude(IS_LIVE)
    return ended.exclude(status=Status.UNSOLD, animal__baby=True, animal__grown=False)


def lots_bid_on(zoo: Zoo) -> QuerySet[Lot]:
    """Those that it leads, then the other live ones, then the rest; newest first in each."""
    lots = _seen_by(zoo, Lot.objects.filter(bids__zoo=zoo))
    led = Q(leader__isnull=False, leader=zoo)
    return lots.alias(led=led, live=IS_LIVE).order_by("-led", "-live", "-pk")


def escrow_of(zoo_id: int) -> int:
    held: int = Lot.objects.filter(leader=zoo_id).aggregate(held=Sum("escrow", default=0))["held"]
    return held


def own_maximum(lot: Lot) -> int | None:
    """The reader's own bid, on a lot that this module has read."""
    amount: int | None = getattr(lot, "own_maximum", None)
    return amount


def was_won_by(zoo: Zoo, lot: Lot) -> bool:
    return lot.status == Status.SOLD and lot.sale.buyer_id == zoo.pk


def status_at(lot: Lot, tick: int) -> Status:
    """A lot closes at its last tick, whether or not expiry has got to it."""
    if lot.status == Status.OPEN and tick >= lot.ends_at:
        return Status.DECIDING if lot.leader_id else Status.UNSOLD
    return Status(lot.status)


def _seen_by(zoo: Zoo, lots: QuerySet[Lot]) -> QuerySet[Lot]:
    own = Bid.objects.filter(lot=OuterRef("pk"), zoo=zoo).values("amount")
    return with_details(lots).select_related("sale").annotate(own_maximum=Subquery(own))


def _species_wanted(estate: Estate, content: Catalogue, search: Search) -> list[str]:
    owned = {animal.species for animal in estate.animals}
    return [
        key
        for key, species in content.table(Species).items()
        if search.species in ("", key)
        and (not search.unlocked or species.level <= estate.zoo.unlocked_level)
        and (not search.mate or key in owned)
        and (not search.suits or matching.suits(estate, content, species))
    ]
