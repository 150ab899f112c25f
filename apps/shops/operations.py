from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from apps.core.rules.refusals import Refusal
from apps.equipment.models import Item
from apps.equipment.operations import RangerEditing, store_items, with_ranger
from apps.equipment.rules.content import Consumable
from apps.equipment.rules.items import ItemLocation
from apps.expeditions.models import Expedition
from apps.expeditions.queries import area_in_view
from apps.expeditions.rules.journey import Stage
from apps.expeditions.rules.zones import Area
from apps.shops.models import Stock, StockLine
from apps.shops.queries import OpenShop, current_stock
from apps.shops.rules import deals
from apps.shops.rules.content import ShopTuning
from apps.shops.rules.messages import ShopRefusal
from apps.world.models import Site
from apps.zoo.operations.store import Store
from apps.zoo.queries import zoo_with_site


def open_shop(zoo_id: int, zone_id: int) -> OpenShop:
    """Draws a new stock only if the last one's time is up."""
    with with_ranger(zoo_id) as editing:
        area = _area(editing, zone_id)
        return current_stock(zoo_id, zone_id) or _restock(editing, area)


def buy_item(zoo_id: int, zone_id: int, item_id: int) -> int:
    """Like the other deals, it returns the price."""
    with with_ranger(zoo_id) as editing:
        estate, kit, wares = editing.estate, editing.kit, _wares(editing, zone_id)
        deal = deals.plan_item_purchase(estate, editing.content, kit, wares, item_id)
        # From now on the kit answers for this row.
        editing.loader.items.load_matching(["id"], id=[item_id])
        StockLine.objects.filter(item_id=item_id).delete()
        # A kit is ordered by this date, and the stock may be older than the ranger's last loot.
        Item.objects.filter(pk=item_id).update(created_at=timezone.now())
        return deal.apply(estate, kit)


def buy_supplies(zoo_id: int, zone_id: int, consumable: str, count: int = 1) -> int:
    with with_ranger(zoo_id) as editing:
        estate, kit, wares = editing.estate, editing.kit, _wares(editing, zone_id)
        deal = deals.plan_supply_purchase(estate, editing.content, kit, wares, consumable, count)
        return deal.apply(estate, kit)


def sell_item(zoo_id: int, zone_id: int, item_id: int) -> int:
    with with_ranger(zoo_id) as editing:
        _area(editing, zone_id)
        deal = deals.plan_item_sale(editing.content, editing.kit, item_id)
        return deal.apply(editing.estate, editing.kit)


def sell_supplies(zoo_id: int, zone_id: int, consumable: str, count: int = 1) -> int:
    with with_ranger(zoo_id) as editing:
        _area(editing, zone_id)
        deal = deals.plan_supply_sale(editing.content, editing.kit, consumable, count)
        return deal.apply(editing.estate, editing.kit)


def clear_expired_stocks() -> None:
    """Nothing can be bought from them, and their owners may never come back."""
    expired = Stock.objects.filter(renews_at__lte=timezone.now())
    for zoo_id in sorted(set(expired.values_list("zoo", flat=True))):
        with transaction.atomic():
            Store().lock([zoo_id])
            _empty(expired.filter(zoo_id=zoo_id))


def empty_stocks_of(zoo_id: int) -> None:
    """Under the zoo's lock."""
    _empty(Stock.objects.filter(zoo_id=zoo_id))


def _empty(stocks: QuerySet[Stock]) -> None:
    """A sold item has lost its line, so only unsold ones go."""
    Item.objects.filter(place=ItemLocation.SHOP, stock_line__stock__in=stocks).delete()
    StockLine.objects.filter(stock__in=stocks).delete()
    stocks.update(renews_at=None)


def _restock(editing: RangerEditing, area: Area) -> OpenShop:
    zoo, content = editing.estate.zoo, editing.content
    stock, _ = Stock.objects.get_or_create(zoo_id=zoo.id, zone_id=area.site_id)
    _empty(Stock.objects.filter(pk=stock.pk))
    renews_at = timezone.now() + timedelta(minutes=content.one(ShopTuning).renewal_minutes)
    stock.renewals, stock.renews_at = stock.renewals + 1, renews_at
    stock.save()
    site = Site.objects.get(pk=area.site_id)
    wares = deals.draw_wares(content, area.kind, f"{zoo.secret} {site.seed} {stock.renewals}")
    for item in wares.items:
        item.zoo_id, item.place = zoo.id, ItemLocation.SHOP
        editing.kit.meet(item.base_in(content).table, item.base)
    for key in wares.consumables:
        editing.kit.meet(Consumable.table, key)
    store_items(wares.items)
    StockLine.objects.bulk_create(
        [StockLine(stock=stock, item_id=item.id) for item in wares.items]
        + [StockLine(stock=stock, consumable=key) for key in wares.consumables]
    )
    return OpenShop(wares, renews_at)


def _area(editing: RangerEditing, zone_id: int) -> Area:
    """The zone whose vendor the ranger is free to deal with."""
    zoo_id = editing.estate.zoo.id
    area = area_in_view(zoo_with_site(zoo_id), editing.content, zone_id)
    if Expedition.objects.filter(pk=zoo_id, stage=Stage.FIGHTING).exists():
        raise Refusal(ShopRefusal.IN_A_FIGHT)
    return area


def _wares(editing: RangerEditing, zone_id: int) -> deals.Wares:
    _area(editing, zone_id)
    shop = current_stock(editing.estate.zoo.id, zone_id)
    if shop is None:
        raise Refusal(ShopRefusal.STOCK_RENEWED)
    return shop.wares
