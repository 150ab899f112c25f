"""Forgetting closed lots and departed animals. Call these under the zoos' locks."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from django.db.models import Exists, F, OuterRef, QuerySet

from apps.core.pruning import surplus
from apps.core.rules.batches import batches_of
from apps.trade.models import Lot, PrunedTotals, Sale
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.lots import SALES_REMEMBERED
from apps.zoo.models import Animal
from apps.zoo.queries import LIVING
from apps.zoo.rules.state import GONE, Whereabouts

# Listing and withdrawing, or flying in and selling, take no game time: age alone is no bound.
MOST_UNBID_LOTS = 200
MOST_DEPARTED_ANIMALS = 500
_ROWS_A_QUERY = 10_000
_COLUMNS: dict[str, str] = {
    Whereabouts.DEAD: "deaths",
    Whereabouts.SOLD: "lab_sales",
    Whereabouts.RELEASED: "releases",
}


def forget_closed_lots(zoo_ids: Sequence[int], before_tick: int) -> None:
    """With their bids. Their sales stay with the animals."""
    closed = Lot.objects.filter(~IS_LIVE, seller__in=zoo_ids)
    old = surplus(closed.filter(due_at__lt=before_tick), "seller")
    unbid = closed.filter(due_at__gte=before_tick, bid_count=0)
    for ids in batches_of(_ROWS_A_QUERY, old + surplus(unbid, "seller", kept=MOST_UNBID_LOTS)):
        Lot.objects.filter(pk__in=ids).only("pk").delete()


def forget_departed_animals(zoo_ids: Sequence[int], ticks_ago: int) -> None:
    """All but the parents of the living, and those that a lot still shows.

    One that changed hands always lasts `ticks_ago`, since operators must see its sales.
    """
    children = Animal.objects.filter(state__in=LIVING)
    departed = Animal.objects.filter(
        ~Exists(children.filter(first_parent=OuterRef("pk"))),
        ~Exists(children.filter(second_parent=OuterRef("pk"))),
        ~Exists(Lot.objects.filter(animal=OuterRef("pk"))),
        zoo__in=zoo_ids,
        state__in=GONE,
    )
    long_ago = F("zoo__clock") - ticks_ago
    old = surplus(departed.filter(since__lt=long_ago), "zoo")
    untraded = departed.filter(~Exists(Sale.objects.filter(animal=OuterRef("pk"))))
    excess = surplus(untraded.filter(since__gte=long_ago), "zoo", kept=MOST_DEPARTED_ANIMALS)
    for ids in batches_of(_ROWS_A_QUERY, old + excess):
        animals = Animal.objects.filter(pk__in=ids)
        _tally(animals, Sale.objects.filter(animal__in=ids))
        animals.only("pk").delete()


def forget_middle_sales(zoo_ids: Sequence[int], before_tick: int) -> None:
    """The old ones that an animal's history leaves out."""
    earlier = Sale.objects.filter(animal=OuterRef("animal"), pk__lt=OuterRef("pk"))
    resales = Sale.objects.filter(Exists(earlier), animal__zoo__in=zoo_ids, tick__lt=before_tick)
    for ids in batches_of(_ROWS_A_QUERY, surplus(resales, "animal", kept=SALES_REMEMBERED)):
        sales = Sale.objects.filter(pk__in=ids)
        _tally(Animal.objects.none(), sales)
        sales.delete()


def _tally(animals: QuerySet[Animal], sales: QuerySet[Sale]) -> None:
    counts: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for zoo_id, species, state in animals.values_list("zoo", "species", "state"):
        counts[zoo_id, species][_COLUMNS[state]] += 1
    for seller_id, buyer_id, species in sales.values_list("seller", "buyer", "species"):
        counts[seller_id, species]["sales"] += 1
        counts[buyer_id, species]["purchases"] += 1
    for row in PrunedTotals.objects.filter(zoo__in={zoo_id for zoo_id, _ in counts}):
        if (row.zoo_id, row.species) in counts:
            counts[row.zoo_id, row.species].update(
                {n: getattr(row, n) for n in PrunedTotals.COUNTS}
            )
    PrunedTotals.objects.bulk_create(
        (
            PrunedTotals(zoo_id=zoo_id, species=key, **each)
            for (zoo_id, key), each in counts.items()
        ),
        update_conflicts=True,
        unique_fields=["zoo", "species"],
        update_fields=PrunedTotals.COUNTS,
    )
