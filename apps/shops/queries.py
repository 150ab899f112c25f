from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from apps.core.tracking import Tracker
from apps.equipment.models import Item
from apps.equipment.rules.items import ItemState
from apps.shops.models import Stock, StockLine
from apps.shops.rules.dealing import Wares


@dataclass(frozen=True)
class OpenShop:
    wares: Wares
    renews_at: datetime


def current_stock(zoo_id: int, zone_id: int) -> OpenShop | None:
    """None until the shop is opened, and again once its stock is due for renewal."""
    fresh = Stock.objects.filter(zoo_id=zoo_id, zone_id=zone_id, renews_at__gt=timezone.now())
    stock = fresh.first()
    if stock is None or stock.renews_at is None:
        return None
    lines = list(
        StockLine.objects.filter(stock=stock).order_by("pk").values_list("item", "consumable")
    )
    items = Tracker(Item, ItemState).load_matching(["id"], id=[item for item, _ in lines if item])
    return OpenShop(Wares(items, [key for _, key in lines if key]), stock.renews_at)
