from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.trade.models import PriceDay, Sale
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.prices import References, priced_alike

_MOST_SALES = 200


def references(content: Catalogue) -> References:
    return References(content, next(iter(_latest_factors()), {}))


@prepared
def _latest_factors() -> QuerySet[PriceDay, dict[str, float]]:
    return PriceDay.objects.order_by("-tick").values_list("factors", flat=True)[:1]


def reference_history(
    content: Catalogue, species: str, since: int, coat: str = COMMON, stars: int = AVERAGE_STARS
) -> list[tuple[int, int]]:
    """A tick and a price for each game day."""
    days = PriceDay.objects.filter(tick__gte=since).order_by("tick").values_list("tick", "factors")
    return [(tick, References(content, factors).of(species, coat, stars)) for tick, factors in days]


def recent_prices(
    species: str, since: int, coat: str = COMMON, stars: int = AVERAGE_STARS
) -> list[tuple[int, int]]:
    """A tick and a price for each of the latest sales with that reference, oldest first."""
    sales = Sale.objects.filter(
        species=species, tick__gte=since, animal__coat=coat, animal__stars__in=priced_alike(stars)
    )
    return list(sales.order_by("-tick").values_list("tick", "price")[:_MOST_SALES])[::-1]


@dataclass(frozen=True)
class Suspicion:
    """`worst_ratio` is the price over the reference that lies furthest from 1."""

    zoo_ids: tuple[int, int]
    sales: int
    coins: int
    both_ways: bool
    worst_ratio: float


def suspicious_pairs(content: Catalogue, tick: int) -> list[Suspicion]:
    """Players who trade back and forth, often, or far from the reference. Most money first.

    A pair stays for as long as either of its accounts does.
    """
    tuning = content.one(AuctionTuning)
    between_players = Sale.objects.filter(
        tick__gte=tick - tuning.history_ticks, between_players=True
    ).exclude(seller__owner=None, buyer__owner=None)
    by_pair: dict[tuple[int, int], list[Sale]] = defaultdict(list)
    for sale in between_players:
        by_pair[min(sale.seller_id, sale.buyer_id), max(sale.seller_id, sale.buyer_id)].append(sale)
    found = []
    for pair, sales in by_pair.items():
        worst = max((sale.price / sale.reference for sale in sales), key=_distance_from_par)
        both_ways = len({sale.seller_id for sale in sales}) > 1
        odd_price = _distance_from_par(worst) >= tuning.suspicious_ratio
        swapped = len({sale.animal_id for sale in sales}) < len(sales)
        if odd_price or swapped or len(sales) >= tuning.suspicious_sales:
            found.append(Suspicion(pair, len(sales), sum(s.price for s in sales), both_ways, worst))
    return sorted(found, key=lambda suspicion: -suspicion.coins)


def _distance_from_par(ratio: float) -> float:
    return max(ratio, 1 / ratio)
