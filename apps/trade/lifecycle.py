from typing import Any

from django.db.models import Model, Q, QuerySet

from apps.lifecycle.answers import IN_THE_SAVE, Delete, Elsewhere, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Export, Import, Pruning, Sections, ZooChange
from apps.lifecycle.tables import ZooTables
from apps.trade.models import (
    Ad,
    Bid,
    Delivery,
    Lot,
    NewbornReserve,
    PrunedTotals,
    RarePurchase,
    Route,
    Sale,
)
from apps.trade.operations.ads import cancel_every_ad, forget_closed_ads
from apps.trade.operations.pruning import (
    forget_closed_lots,
    forget_departed_animals,
    forget_middle_sales,
)
from apps.trade.operations.selling import withdraw_lots
from apps.trade.queries.ads import held_by_ads
from apps.trade.queries.lots import lots_led_by, newborn_reserves
from apps.trade.rules.content import AuctionTuning, PlayerTradeTuning
from apps.zoo.models import Zoo

_LOT = "id", "species", "opened_at", "opening_price", "buy_now", "reserve", "price", "status"
_AD = "id", "species", "coat", "stars", "first_hand", "mate", "price", "posted_at", "status"
_SHARED = Keep("Other zoos' records need them.")


@register
class Lots(ZooTables):
    tables = (Lot,)
    owner = "seller"
    founding = NoRows()
    takeover = _SHARED
    erasing = importing = Elsewhere("`leaving_the_market` cancels the live ones, under all locks.")
    exporting = LeaveOut("They are shared with other zoos.")
    downloading = Listed("lots", *_LOT)
    expiring = Keep("They are pruned.")

    def starting_over(self, change: ZooChange) -> None:
        withdraw_lots(change.estate, change.edit)

    def pruning(self, pruning: Pruning) -> None:
        forget_closed_lots(pruning.zoo_ids, pruning.tick - _memory(pruning))


@register
class Bids(ZooTables):
    tables = (Bid,)
    founding = NoRows()
    starting_over = takeover = erasing = importing = _SHARED
    downloading = Listed("bids", "lot", "amount", "tick")
    pruning = Elsewhere("They go with their lots.")
    expiring = Keep("They are pruned.")
    not_copied = {"lot amount tick": "Only the money that they hold is saved."}

    def exporting(self, export: Export) -> Sections:
        in_ads = held_by_ads(export.zoo_id).coins
        return {"escrow": in_ads + sum(lot.escrow for lot in lots_led_by(export.zoo_id))}


@register
class Ads(ZooTables):
    """`leaving_the_market` cancels the open ones before an erasure or an import."""

    tables = (Ad,)
    founding = NoRows()
    takeover = erasing = Delete()
    importing = Keep("They are closed by then.")
    exporting = LeaveOut("Only the money that they hold is saved, with that of `Bids`.")
    downloading = Listed("wanted_ads", *_AD)
    expiring = Keep("The tick closes them, and they are pruned.")

    def starting_over(self, change: ZooChange) -> None:
        cancel_every_ad(change.edit, change.zoo_id)

    def pruning(self, pruning: Pruning) -> None:
        forget_closed_ads(pruning.zoo_ids)


@register
class Sales(ZooTables):
    tables = (Sale,)
    founding = NoRows()
    starting_over = takeover = erasing = importing = _SHARED
    exporting = LeaveOut("They are the past.")
    expiring = Keep("They are pruned.")

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        return Sale.objects.filter(Q(seller=owner_id) | Q(buyer=owner_id))

    def downloading(self, zoo: Zoo) -> Sections:
        return {
            "sales": [
                {
                    "tick": sale.tick,
                    "species": sale.species,
                    "price": sale.price,
                    "role": "seller" if sale.seller_id == zoo.pk else "buyer",
                }
                for sale in self.rows(Sale, zoo.pk).order_by("pk")
            ]
        }

    def pruning(self, pruning: Pruning) -> None:
        forget_middle_sales(pruning.zoo_ids, pruning.tick - _memory(pruning))


@register
class Totals(ZooTables):
    tables = (PrunedTotals,)
    founding = NoRows()
    starting_over = takeover = importing = Keep("They stand for sales and animals, which stay.")
    erasing = Delete()
    exporting = downloading = LeaveOut("They only count what has been forgotten.")
    expiring = Keep("A zoo has at most one row for each species.")

    def pruning(self, pruning: Pruning) -> None:
        """After `Lots`: an animal stays as long as a lot shows it."""
        forget_departed_animals(pruning.zoo_ids, _memory(pruning))


@register
class NewbornReserves(ZooTables):
    tables = (NewbornReserve,)
    founding = NoRows()
    starting_over = erasing = Delete()
    takeover = Keep("Bots set none.")
    downloading = IN_THE_SAVE
    pruning = expiring = Keep("A zoo has at most one for each species.")
    not_copied = {"species price": "Saved as a price by species."}

    def exporting(self, export: Export) -> Sections:
        return {"newborn_reserves": newborn_reserves(export.zoo_id)}

    def importing(self, change: Import) -> None:
        self.delete(change.zoo_id)
        NewbornReserve.objects.bulk_create(
            NewbornReserve(zoo_id=change.zoo_id, species=key, price=price)
            for key, price in change.save.newborn_reserves.items()
        )


@register
class Deliveries(ZooTables):
    tables = (Delivery,)
    founding = NoRows()
    starting_over = erasing = importing = Delete()
    takeover = Keep("A ruined zoo awaits no animal.")
    exporting = downloading = LeaveOut("The save has their animals, which arrive on import.")
    pruning = expiring = Keep("Each ends when its truck arrives.")


@register
class RarePurchases(ZooTables):
    tables = (RarePurchase,)
    founding = NoRows()
    starting_over = takeover = importing = Keep("A rare offer is one to a site.")
    erasing = Delete()
    exporting = downloading = LeaveOut("They are tied to a lab, and short-lived.")
    pruning = expiring = Keep("A purchase clears those that have run out.")


@register
class Routes(ZooTables):
    tables = (Route,)
    founding = NoRows()
    starting_over = takeover = erasing = importing = Keep("Roads are part of the map.")
    exporting = downloading = LeaveOut("Roads are part of the map.")
    pruning = expiring = Keep("A zoo has at most one from each site.")


def _memory(pruning: Pruning) -> int:
    """For how many ticks the market looks back."""
    tuning = pruning.content.one(AuctionTuning)
    gains_ticks = pruning.content.one(PlayerTradeTuning).gains_ticks
    return max(tuning.history_ticks, tuning.demand_ticks, gains_ticks)
