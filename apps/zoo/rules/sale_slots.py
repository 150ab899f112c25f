"""Buying sale slots, and the standing order for babies that nobody buys."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import grown_price
from apps.core.rules.refusals import Refusal
from apps.zoo.rules import purse
from apps.zoo.rules.content import Cause
from apps.zoo.rules.messages import ZooReason, ZooRefusal
from apps.zoo.rules.state import Estate
from apps.zoo.rules.tuning import CareTuning, LandTuning, StartTuning


@dataclass(frozen=True)
class SlotPurchase:
    price: int

    def apply(self, estate: Estate) -> int:
        purse.pay(estate, self.price, ZooReason.SALE_SLOT)
        estate.zoo.sale_slots += 1
        return estate.zoo.sale_slots


def slot_price(estate: Estate, content: Catalogue) -> int | None:
    land = content.one(LandTuning)
    if estate.zoo.sale_slots >= land.most_sale_slots:
        return None
    bought = max(0, estate.zoo.sale_slots - content.one(StartTuning).sale_slots)
    return grown_price(land.sale_slot_price, land.sale_slot_price_factor, bought)


def plan_slot_purchase(estate: Estate, content: Catalogue) -> SlotPurchase:
    price = slot_price(estate, content)
    if price is None:
        raise Refusal(ZooRefusal.ALL_SALE_SLOTS)
    purse.require_coins(estate, price)
    return SlotPurchase(price)


@dataclass(frozen=True)
class UnsoldOrder:
    sell_to_lab: bool
    least_ticks: int

    def apply(self, estate: Estate) -> None:
        """Cancelling the order turns a wait into a danger, which must leave time to act."""
        zoo = estate.zoo
        if zoo.sells_unsold_babies and not self.sell_to_lab:
            for animal in estate.animals:
                if stamps := animal.dangers.get(Cause.BABY_UNSOLD):
                    ends = max(stamps[1], zoo.clock + self.least_ticks)
                    animal.dangers = {**animal.dangers, Cause.BABY_UNSOLD: [stamps[0], ends]}
        zoo.sells_unsold_babies = self.sell_to_lab


def plan_unsold_order(estate: Estate, content: Catalogue, sell_to_lab: bool) -> UnsoldOrder:
    return UnsoldOrder(sell_to_lab, content.one(CareTuning).return_ticks)
