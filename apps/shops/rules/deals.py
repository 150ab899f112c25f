"""A zone's vendor: what they stock for one player, and what they pay."""

from collections.abc import Sequence
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.equipment.rules import items
from apps.equipment.rules.content import Consumable, EquipmentTuning, ThingType
from apps.equipment.rules.items import ItemLocation, ItemState
from apps.equipment.rules.messages import EquipmentRefusal
from apps.equipment.rules.ranger import Kit, require_room
from apps.expeditions.rules.content import ZoneKind
from apps.shops.rules.content import ShopTuning
from apps.shops.rules.messages import ShopReason, ShopRefusal
from apps.zoo.rules import purse
from apps.zoo.rules.state import Estate


@dataclass(frozen=True)
class Wares:
    """An instance is sold once. A consumable is sold in any number, as it is."""

    items: Sequence[ItemState]
    consumables: Sequence[str]


def draw_wares(content: Catalogue, kind: ZoneKind, seed: str) -> Wares:
    rng = seeded(seed)
    pool = [thing for line in kind.shop_pool if not (thing := line.resolve(content)).retired]
    drawn = rng.sample(pool, min(len(pool), content.one(ShopTuning).stock_size))
    drawn.sort(key=lambda thing: thing.value)
    return Wares(
        [
            items.generate(content, thing, rng)
            for thing in drawn
            if not isinstance(thing, Consumable)
        ],
        [thing.key for thing in drawn if isinstance(thing, Consumable)],
    )


@dataclass(frozen=True)
class Deal:
    """`count` is what the ranger gains, and `price` what the purse does."""

    content: Catalogue
    thing: ItemState | str
    count: int
    price: int

    def apply(self, estate: Estate, kit: Kit) -> int:
        reason = ShopReason.SHOP_PURCHASE if self.count > 0 else ShopReason.SHOP_SALE
        purse.receive(estate, self.price, reason)
        if isinstance(self.thing, str):
            kit.add_supplies(self.thing, self.count)
        elif self.count > 0:
            kit.stow(self.content, self.thing)
        else:
            kit.items.remove(self.thing)
        return abs(self.price)


def plan_item_purchase(
    estate: Estate, content: Catalogue, kit: Kit, wares: Wares, item_id: int
) -> Deal:
    item = next((item for item in wares.items if item.id == item_id), None)
    if item is None:
        raise Refusal(ShopRefusal.NOT_IN_STOCK)
    purse.require_coins(estate, item.price)
    require_room(kit, content, item.base_type, item.base)
    return Deal(content, item, 1, -item.price)


def plan_supply_purchase(
    estate: Estate, content: Catalogue, kit: Kit, wares: Wares, key: str, count: int
) -> Deal:
    purse.require_whole(count, 1, content.one(EquipmentTuning).most_supplies)
    if key not in wares.consumables:
        raise Refusal(ShopRefusal.NOT_IN_STOCK)
    price = content.get(Consumable, key).value * count
    require_room(kit, content, ThingType.CONSUMABLE, key, count)
    purse.require_coins(estate, price)
    return Deal(content, key, count, -price)


def plan_item_sale(content: Catalogue, kit: Kit, item_id: int) -> Deal:
    item = kit.item(item_id)
    if item.place == ItemLocation.WORN:
        raise Refusal(EquipmentRefusal.ITEM_WORN)
    return Deal(content, item, -1, items.resale_price(content, item.price))


def plan_supply_sale(content: Catalogue, kit: Kit, key: str, count: int) -> Deal:
    held = kit.count_of(key)
    purse.require_whole(count, 1, max(held, content.one(EquipmentTuning).most_supplies))
    if count > held:
        raise Refusal(EquipmentRefusal.NOT_ENOUGH_SUPPLIES, count=held)
    return Deal(
        content,
        key,
        -count,
        items.resale_price(content, content.get(Consumable, key).value) * count,
    )
