"""What players have gained from each other. Sales are the record: nothing else is stored.

Under the locks of both zoos, no other trade can change the answer.
"""

from collections.abc import Callable
from typing import Any

from django.db.models import BigIntegerField, Case, F, Q, QuerySet, Sum, When

from apps.content.rules.catalogue import Catalogue
from apps.trade.models import Lot, Sale
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.reach import are_players
from apps.trade.rules import gains
from apps.trade.rules.content import PlayerTradeTuning
from apps.trade.rules.gains import FairPrices, Gains
from apps.zoo.models import Zoo

# Given a zoo's id and a tick, what its visitors have paid since.
TakingsReader = Callable[[int, int], int]
_takings_readers: list[TakingsReader] = []


def register_takings(reader: TakingsReader) -> None:
    """The ledger forgets its dates within the week. The app that remembers lies above this one."""
    _takings_readers[:] = [reader]


def gains_of(
    zoo_id: int, content: Catalogue, tick: int, *, but_lot: int = 0, pending: bool = True
) -> Gains:
    """Live lots count at their public price: a maximum must stay secret."""
    tuning, [takings_since] = content.one(PlayerTradeTuning), _takings_readers
    since = tick - tuning.gains_ticks
    sales = Sale.objects.filter(between_players=True, tick__gt=since)
    lots = Lot.objects.filter(IS_LIVE, seller__owner__isnull=False, leader__owner__isnull=False)
    return Gains(
        tuning.gains_allowance,
        takings_since(zoo_id, since),
        _gained(sales, zoo_id, "buyer"),
        _gained(lots.exclude(pk=but_lot), zoo_id, "leader") if pending else 0,
    )


def fair_prices(
    seller: Zoo,
    buyer: Zoo,
    reference: int,
    content: Catalogue,
    tick: int,
    *,
    but_lot: int = 0,
    pending: bool = True,
) -> FairPrices | None:
    """None, with no query, if either is a bot."""
    if not are_players(seller, buyer):
        return None
    both = (
        gains_of(zoo.pk, content, tick, but_lot=but_lot, pending=pending) for zoo in (seller, buyer)
    )
    return gains.around(reference, *both)


def require_fair_price(
    seller: Zoo, buyer: Zoo, price: int, reference: int, content: Catalogue, tick: int
) -> None:
    """For a sale made at once. Its `Sale`, with that reference and `between_players`, counts it."""
    if fair := fair_prices(seller, buyer, reference, content, tick):
        fair.require(price)


def _gained(trades: QuerySet[Any], zoo_id: int, buyer: str) -> int:
    sold_dear = Q(seller=zoo_id, price__gt=F("reference"))
    bought_cheap = Q(price__lt=F("reference"), **{buyer: zoo_id})
    gain = Case(
        When(sold_dear, then=F("price") - F("reference")),
        default=F("reference") - F("price"),
        output_field=BigIntegerField(),
    )
    total: int = trades.filter(sold_dear | bought_cheap).aggregate(sum=Sum(gain, default=0))["sum"]
    return total
