"""The market as one zoo sees it, for pages and the API alike."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from typing import Any, overload

from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, Sum, When

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.core.prepared import prepared
from apps.core.rules.refusals import NotFound
from apps.core.tracking import columns_of, state_from
from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON, Coat
from apps.social.queries.ties import circle_of, clubmates_of
from apps.trade.models import Bid, Lot
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.lots import open_lots, with_details
from apps.trade.queries.reach import require_reach, viewpoint_of, within_reach, zoos_in_reach
from apps.trade.rules import matching
from apps.trade.rules.lots import Status
from apps.zoo.models import Animal, Zoo
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate


class SortBy(StrEnum):
    CLOSING = "closing"
    NEWEST = "newest"
    CHEAPEST = "cheapest"
    DEAREST = "dearest"
    NEAREST = "nearest"
    SCORE = "score"
    STARS = "stars"
    COAT = "coat"


_COLUMNS = {
    SortBy.CLOSING: ["ends_at"],
    SortBy.NEWEST: ["-pk"],
    SortBy.CHEAPEST: ["price"],
    SortBy.DEAREST: ["-price"],
    SortBy.NEAREST: ["km2"],
    SortBy.SCORE: ["-seller__reproduction_score"],
    SortBy.STARS: ["-animal__stars"],
    SortBy.COAT: ["-coat_worth", "animal__coat", "-animal__stars"],
}


@dataclass(frozen=True)
class Search:
    """`seller` is the id of a site, `stars` the fewest, and `carries` a coat found by a test."""

    species: str = ""
    age: str = ""
    coat: str = ""
    rare: bool = False
    stars: int | None = None
    carries: str = ""
    most: int | None = None
    seller: int | None = None
    buy_now: bool = False
    unlocked: bool = False
    mate: bool = False
    suits: bool = False
    circle: bool = False
    club: bool = False
    sort: str = SortBy.CLOSING


def animal_state(animal: Animal) -> AnimalState:
    return state_from(animal, AnimalState)


@dataclass(frozen=True)
class Found:
    """Lots for a paginator. Only those of the slice that it takes are read in full."""

    zoo_id: int
    ids: list[int]

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[Lot]:
        return iter(self._read(self.ids))

    @overload
    def __getitem__(self, at: int) -> Lot: ...

    @overload
    def __getitem__(self, at: slice) -> list[Lot]: ...

    def __getitem__(self, at: int | slice) -> Lot | list[Lot]:
        return self._read(self.ids[at]) if isinstance(at, slice) else self._read([self.ids[at]])[0]

    def _read(self, ids: list[int]) -> list[Lot]:
        lots = {lot.pk: lot for lot in _lots_with_ids(self.zoo_id, ids)} if ids else {}
        return [lots[each] for each in ids if each in lots]


def find_lots(zoo: Zoo, estate: Estate, content: Catalogue, tick: int, search: Search) -> Found:
    """Other zoos' open lots."""
    if not (species := _species_wanted(estate, content, search)):
        return Found(zoo.pk, [])
    ids = _finder(content, search, species)(zoo.pk, *viewpoint_of(zoo, content), tick)
    if search.mate or search.suits:
        ids = _fit_for(estate, content, ids, search)
    return Found(zoo.pk, ids)


@cached_in_catalogue(maxsize=256)
def _finder(
    content: Catalogue, search: Search, species: tuple[str, ...]
) -> Callable[..., list[int]]:
    """One statement for each search, whoever asks."""

    @prepared
    def find(zoo_id: int, x: float, y: float, km: float, tick: int) -> QuerySet[Lot, int]:
        lots = open_lots(tick).filter(seller__in=zoos_in_reach(zoo_id, x, y, km))
        lots = _by_genes(_by_terms(lots.exclude(seller=zoo_id), zoo_id, search), search)
        if search.sort == SortBy.COAT:
            lots = lots.alias(coat_worth=_coat_worth(content))
        if search.sort == SortBy.NEAREST:
            east, south = F("seller__site__x") - x, F("seller__site__y") - y
            lots = lots.alias(km2=east * east + south * south)
        order = *_COLUMNS[SortBy(search.sort)], "pk"
        return lots.filter(species__in=species).order_by(*order).values_list("pk", flat=True)

    return find


def lot_for(zoo: Zoo, content: Catalogue, lot_id: int) -> Lot:
    lots = _seen_by(zoo.pk, Lot.objects.filter(pk=lot_id))
    lot = lots.annotate(in_reach=within_reach(zoo, content, "seller")).first()
    if lot is None:
        raise NotFound
    if not lot.in_reach and own_maximum(lot) is None:
        require_reach(zoo, content, lot.seller)
    return lot


def lots_of(zoo: Zoo) -> QuerySet[Lot]:
    """Live or not, newest first."""
    return _seen_by(zoo.pk, Lot.objects.filter(seller=zoo)).order_by("-pk")


def ended_lots_of(zoo: Zoo) -> QuerySet[Lot]:
    """Without those of newborns that nobody bid for, which list themselves again and again."""
    ended = lots_of(zoo).exclude(IS_LIVE)
    return ended.exclude(status=Status.UNSOLD, animal__baby=True, animal__grown=False)


def lots_bid_on(zoo: Zoo) -> QuerySet[Lot]:
    """Those that it leads, then the other live ones, then the rest; newest first in each."""
    lots = _seen_by(zoo.pk, Lot.objects.filter(bids__zoo=zoo))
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


def _seen_by(zoo_id: int, lots: QuerySet[Lot]) -> QuerySet[Lot]:
    own = Bid.objects.filter(lot=OuterRef("pk"), zoo=zoo_id).values("amount")
    return with_details(lots).select_related("sale").annotate(own_maximum=Subquery(own))


@prepared
def _lots_with_ids(zoo_id: int, ids: list[int]) -> QuerySet[Lot]:
    return _seen_by(zoo_id, Lot.objects.filter(pk__in=ids))


@prepared
def _animals_on(lot_ids: list[int]) -> QuerySet[Lot, Any]:
    columns = (f"animal__{name}" for name in columns_of(AnimalState))
    return Lot.objects.filter(pk__in=lot_ids).values_list("pk", *columns)


def _species_wanted(estate: Estate, content: Catalogue, search: Search) -> tuple[str, ...]:
    owned = {animal.species for animal in estate.animals}
    return tuple(
        key
        for key, species in content.table(Species).items()
        if search.species in ("", key)
        and (not search.unlocked or species.level <= estate.zoo.unlocked_level)
        and (not search.mate or key in owned)
    )


def _by_terms(lots: QuerySet[Lot], zoo_id: int, search: Search) -> QuerySet[Lot]:
    if search.age:
        lots = lots.filter(animal__baby=search.age == "baby")
    if search.most is not None:
        lots = lots.filter(price__lte=search.most)
    if search.seller is not None:
        lots = lots.filter(seller__site=search.seller)
    if search.circle:
        lots = lots.filter(seller__in=circle_of(zoo_id))
    if search.club:
        lots = lots.filter(seller__in=clubmates_of(zoo_id))
    if search.buy_now:
        lots = lots.filter(buy_now__isnull=False)
    return lots


def _by_genes(lots: QuerySet[Lot], search: Search) -> QuerySet[Lot]:
    if search.coat:
        lots = lots.filter(animal__coat=search.coat)
    if search.rare:
        lots = lots.exclude(animal__coat=COMMON)
    if search.stars is not None:
        lots = lots.filter(animal__stars__gte=search.stars)
    if search.carries:
        # The one place where a query names the secret allele: never without `tested`.
        lots = lots.filter(animal__tested=True, animal__carried=search.carries)
        lots = lots.exclude(animal__coat=search.carries)
    return lots


def _fit_for(estate: Estate, content: Catalogue, lot_ids: list[int], search: Search) -> list[int]:
    suits = cache(partial(matching.suits, estate, content))

    def fits(animal: AnimalState) -> bool:
        if search.suits and not suits(animal.species, effects.hardiness(content, animal)):
            return False
        return not search.mate or bool(matching.mates_for(estate, content, animal))

    fitting = {pk for pk, *animal in _animals_on(lot_ids) if fits(AnimalState(*animal))}
    return [pk for pk in lot_ids if pk in fitting]


def _coat_worth(content: Catalogue) -> Case:
    """What a coat multiplies a price by, and 0 for the common one."""
    by_price = defaultdict(list)
    for key, coat in content.table(Coat).items():
        by_price[float(coat.price)].append(key)
    worths = (When(animal__coat__in=keys, then=price) for price, keys in by_price.items())
    return Case(*worths, default=0.0)
