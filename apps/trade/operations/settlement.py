"""What the market does by itself: closing lots, completing sales, moving reference prices."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from apps.content.rules.catalogue import Catalogue
from apps.core.bulk import insert_rows
from apps.trade.models import Delivery, Lot, PriceDay, Sale
from apps.trade.operations.deliveries import fetch_won_lots
from apps.trade.operations.lot_store import editing_lots
from apps.trade.queries.gains import closing_prices
from apps.trade.queries.prices import references
from apps.trade.queries.reach import are_players, road_between
from apps.trade.rules import prices, settling
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.lots import LotState
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Editing
from apps.zoo.queries import zoos_on_the_map
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState


def expire_lots(lot_ids: Sequence[int]) -> None:
    """In the order given. Safe to run twice, or beside a bid: each is judged under its locks."""
    with editing_lots(lot_ids, pedigrees=False) as (lots, edit):
        zoos, buyers = {zoo.pk: zoo for zoo in zoos_on_the_map(*edit.estates)}, []
        for lot in lots:
            if settling.expire(edit.estates, edit.content, lot, edit.tick):
                assert lot.leader_id is not None
                if _sell(edit, lot, zoos[lot.seller_id], buyer := zoos[lot.leader_id]):
                    buyers.append(buyer)
        fetch_won_lots(edit, *buyers)


def complete_sale(edit: Editing, lot: LotState, *, or_refuse: bool = False) -> None:
    """A bid that the limit on gains rules out falls, unless `or_refuse` leaves it standing."""
    assert lot.leader_id is not None
    seller, buyer = zoos_on_the_map(lot.seller_id, lot.leader_id)
    if _sell(edit, lot, seller, buyer, or_refuse):
        fetch_won_lots(edit, buyer)


def record_sale(
    animal: AnimalState,
    seller: Zoo,
    buyer: Zoo,
    price: int,
    reference: int,
    tick: int,
    lot_id: int | None = None,
) -> None:
    """The animal then waits for one of the buyer's trucks."""
    sale = {
        "lot_id": lot_id,
        "animal_id": animal.id,
        "species": animal.species,
        "seller_id": seller.pk,
        "buyer_id": buyer.pk,
        "price": price,
        "reference": reference,
        "tick": tick,
        "between_players": are_players(seller, buyer),
    }
    insert_rows(Sale, list(sale), [list(sale.values())])
    awaited = buyer.pk, animal.id, seller.site_id
    insert_rows(Delivery, ["zoo_id", "animal_id", "origin_id"], [awaited])


def _sell(edit: Editing, lot: LotState, seller: Zoo, buyer: Zoo, or_refuse: bool = False) -> bool:
    fair = closing_prices(seller, buyer, lot.reference, edit.content, edit.tick)
    if or_refuse:
        settling.closing_price(lot, fair)
    if not settling.keep_within_limit(edit.estates, edit.content, lot, fair, edit.tick):
        return False
    road = road_between(seller, buyer, edit.content)
    animal = settling.sell(edit.estates, edit.content, lot, road)
    record_sale(animal, seller, buyer, lot.price, lot.reference, edit.tick, lot.id)
    return True


def move_reference_prices(content: Catalogue, tick: int) -> None:
    """Once a game day. Run again for the same tick, it changes nothing."""
    if PriceDay.objects.filter(tick=tick).exists():
        return
    tuning, before = content.one(AuctionTuning), references(content)
    known = list(content.table(Species))
    recent = Lot.objects.filter(opened_at__gt=tick - tuning.demand_ticks)
    rows = recent.values_list("species", "seller", "bids__zoo").distinct().order_by("species")
    factors = {key: prices.next_factor(content, before.factor(key), ()) for key in known}
    # One species at a time: a large world has a million lots in this window.
    for key, interest in groupby(rows.filter(species__in=known).iterator(), itemgetter(0)):
        pairs = [(seller, bidder) for _, seller, bidder in interest]
        factors[key] = prices.next_factor(content, before.factor(key), pairs)
    PriceDay.objects.create(tick=tick, factors=factors)
    PriceDay.objects.filter(tick__lt=tick - tuning.history_ticks).delete()
