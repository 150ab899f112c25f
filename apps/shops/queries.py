from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from apps.core.tracking import columns_of
from apps.equipment.rules.items import ItemState
from apps.shops.models import Stock
from apps.shops.rules.deals import Wares


@dataclass(frozen=True)
class OpenShop:
    wares: Wares
    renews_at: datetime


def current_stock(zoo_id: int, zone_id: int) -> OpenShop | None:
    """None until the shop is opened, and again once its stock is due for renewal."""
    fresh = Stock.objects.filter(zoo_id=zoo_id, zone_id=zone_id, renews_at__gt=timezone.now())
    item_columns = [f"lines__item__{name}" for name in columns_of(ItemState)]
    rows = list(
        fresh.order_by("lines__pk").values_list("renews_at", "lines__consumable", *item_columns)
    )
    if not rows:
        return None
    items = [ItemState(*item) for _, _, *item in rows if item[0]]
    return OpenShop(Wares(items, [key for _, key, *_ in rows if key]), rows[0][0])
