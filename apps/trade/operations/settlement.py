"""What the market does by itself: closing lots, completing sales, moving reference prices."""

from collections import defaultdict

from apps.content.rules.catalogue import Catalogue
from apps.trade.models import Delivery, Lot, PriceDay, Sale
from apps.trade.operations.deliveries import fetch_won_lots
from apps.trade.operations.lot_store import editing_lot
from apps.trade.queries.prices import references
from apps.trade.rules import prices, settling
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.lots import LotState
from apps.trade.rules.trucks import Road
from apps.world.queries import world_seed
from apps.zoo.operations.store import Editing
from apps.zoo.queries import zoos_on_the_map
from apps.zoo.rules.content import Species


def expire_lot(lot_id: int) -> None:
    """Safe to run twice, or beside a bid: the lot is judged afresh under its seller's lock."""
    with editing_lot(lot_id) as (lot, edit):
        if settling.expire(edit.estates, edit.content, lot, edit.tick):
            complete_sale(edit, lot)


def complete_sale(edit: Editing, lot: LotState) -> None:
    assert lot.leader_id is not None
    seller, buyer = zoos_on_the_map(lot.seller_id, lot.leader_id)
    road = Road(world_seed(), seller.site.spot, buyer.site.spot)
    animal = settling.sell(edit.estates, edit.content, lot, road)
    Sale.objects.create(
        lot_id=lot.id,
        animal_id=animal.id,
        species=lot.species,
        seller=seller,
        buyer=buyer,
        price=lot.price,
        reference=lot.reference,
        tick=edit.tick,
        between_players=None not in (seller.owner_id, buyer.owner_id),
    )
    Delivery.objects.create(zoo=buyer, animal_id=animal.id, origin=seller.site)
    fetch_won_lots(edit, buyer)


def move_reference_prices(content: Catalogue, tick: int) -> None:
    """Once a game day. Run again for the same tick, it changes nothing."""
    if PriceDay.objects.filter(tick=tick).exists():
        return
    tuning, before = content.one(AuctionTuning), references(content)
    recent = Lot.objects.filter(opened_at__gt=tick - tuning.demand_ticks)
    interest: dict[str, list[tuple[int, int | None]]] = defaultdict(list)
    for species, seller, bidder in recent.values_list("species", "seller", "bids__zoo").distinct():
        interest[species].append((seller, bidder))
    factors = {
        species: prices.next_factor(content, before.factor(species), interest[species])
        for species in content.table(Species)
    }
    PriceDay.objects.create(tick=tick, factors=factors)
    PriceDay.objects.filter(tick__lt=tick - tuning.history_ticks).delete()
