"""A vendor's counter: what can be bought there, and sold."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal, attempt
from apps.equipment.rules.content import Consumable, EquipmentTuning, ThingType
from apps.equipment.rules.items import ItemState, resale_price
from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules.journey import Journey, Stage
from apps.pages.context import PageContext
from apps.pages.ranger.presenters.gear import Ware, item_ware, supply_ware
from apps.shops.rules import deals
from apps.shops.rules.messages import ShopRefusal


@dataclass(frozen=True)
class Shelf:
    key: str
    label: str
    wares: list[Ware]


def why_closed(last: Journey | None) -> Refusal | None:
    return Refusal(ShopRefusal.IN_A_FIGHT) if last and last.stage == Stage.FIGHTING else None


def on_sale(
    player: PageContext, kit: Kit, zone_id: int, wares: deals.Wares, closed: Refusal | None
) -> list[Shelf]:
    content = player.content

    def item(each: ItemState) -> Ware:
        plan = player.attempt(deals.plan_item_purchase, kit, wares, each.id)
        url = reverse("buy_item", args=[zone_id, each.id])
        return item_ware(content, kit, each, player.action(url, closed or plan, each.price))

    def supply(key: str) -> Ware:
        plan = player.attempt(deals.plan_supply_purchase, kit, wares, key, 1)
        price = content.get(Consumable, key).value
        buy = player.action(reverse("buy_supplies", args=[zone_id]), closed or plan, price, key=key)
        room = content.one(EquipmentTuning).most_supplies - kit.count_of(key)
        return supply_ware(content, kit, key, buy, max(1, room))

    items = [(each.base_type, item(each)) for each in wares.items]
    return list(_shelves([*items, *((ThingType.CONSUMABLE, supply(k)) for k in wares.consumables)]))


def to_sell(player: PageContext, kit: Kit, zone_id: int, closed: Refusal | None) -> list[Shelf]:
    content = player.content
    wares: list[tuple[str, Ware]] = []
    for item in kit.bag:
        plan = attempt(deals.plan_item_sale, content, kit, item.id)
        url = reverse("sell_item", args=[zone_id, item.id])
        sell = player.sale(url, closed or plan, resale_price(content, item.price))
        wares.append((item.base_type, item_ware(content, kit, item, sell)))
    for stack in kit.supplies:
        key = stack.consumable
        price = resale_price(content, content.get(Consumable, key).value)
        sell = player.sale(reverse("sell_supplies", args=[zone_id]), closed, price, key=key)
        wares.append((ThingType.CONSUMABLE, supply_ware(content, kit, key, sell, stack.count)))
    return list(_shelves(wares))


def _shelves(wares: list[tuple[str, Ware]]) -> Iterator[Shelf]:
    """Only those with something on them."""
    labels = {
        ThingType.WEAPON: _("Weapons"),
        ThingType.ARMOUR: _("Armour"),
        ThingType.CONSUMABLE: _("Items"),
    }
    for key, label in labels.items():
        if shown := [ware for kind, ware in wares if kind == key]:
            yield Shelf(key, label, shown)
