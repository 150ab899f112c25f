"""What players have gained from each other. Sales are the record: nothing else is stored.

Under the locks of both zoos, no other trade can change the answer.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.db.models import Expression, F, Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Abs

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.trade.models import Lot, Sale
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.reach import are_players
from apps.trade.rules.content import PlayerTradeTuning
from apps.trade.rules.gains import FairPrices, Gains
from apps.zoo.models import Zoo

# Given a tick, an expression on a zoo for what its visitors have paid since.
Takings = Callable[[int], Expression]
_takings: list[Takings] = []


def register_takings(takings: Takings) -> None:
    """The ledger forgets its dates within the week. The app that remembers lies above this one."""
    _takings[:] = [takings]


def gains_of(zoo_id: int, content: Catalogue, tick: int) -> Gains:
    return _gains([zoo_id], content, tick)[0]


def fair_prices(
    seller: Zoo, buyer: Zoo, reference: int, content: Catalogue, tick: int, *, but_lot: int = 0
) -> FairPrices | None:
    """For a new deal, which must leave room for the bids that stand. None if either is a bot."""
    if not are_players(seller, buyer):
        return None
    both = _gains([seller.pk, buyer.pk], content, tick, but_lot)
    return FairPrices(reference, *both)


def closing_prices(
    seller: Zoo, buyer: Zoo, reference: int, content: Catalogue, tick: int
) -> FairPrices | None:
    """For a bid that stands: the first to be settled has the room. None if either is a bot."""
    if not are_players(seller, buyer):
        return None
    both = _gains([seller.pk, buyer.pk], content, tick)
    return FairPrices(reference, *(replace(each, pending=0) for each in both))


def require_fair_price(
    seller: Zoo, buyer: Zoo, price: int, reference: int, content: Catalogue, tick: int
) -> None:
    """For a sale made at once. Its `Sale`, with that reference and `between_players`, counts it."""
    if fair := fair_prices(seller, buyer, reference, content, tick):
        fair.require(price)


def _gains(zoo_ids: list[int], content: Catalogue, tick: int, but_lot: int = 0) -> list[Gains]:
    """One query."""
    tuning = content.one(PlayerTradeTuning)
    rows = _figures(zoo_ids, tick - tuning.gains_ticks, but_lot)
    found = {pk: [int(figure or 0) for figure in figures] for pk, *figures in rows}
    return [Gains(tuning.gains_allowance, *found[pk]) for pk in zoo_ids]


@prepared
def _figures(zoo_ids: list[int], since: int, but_lot: int) -> QuerySet[Zoo, Any]:
    """Standing bids count at their public price: a maximum must stay secret."""
    [takings_since] = _takings
    bids = Lot.objects.filter(IS_LIVE, seller__owner__isnull=False, leader__owner__isnull=False)
    return Zoo.objects.filter(pk__in=zoo_ids).values_list(
        "pk",
        takings_since(since),
        _gained(Sale.objects.filter(between_players=True, tick__gt=since), "buyer"),
        _gained(bids.exclude(pk=but_lot), "leader"),
    )


def _gained(trades: QuerySet[Any], buyer: str) -> Subquery:
    sold_dear = Q(seller=OuterRef("pk"), price__gt=F("reference"))
    bought_cheap = Q(price__lt=F("reference"), **{buyer: OuterRef("pk")})
    # `Sum` would group the rows.
    total = Func(Abs(F("price") - F("reference")), function="SUM")
    return Subquery(trades.filter(sold_dear | bought_cheap).values(total=total))
