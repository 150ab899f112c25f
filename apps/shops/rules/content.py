from dataclasses import dataclass

from apps.content.rules.catalogue import Tuning


@dataclass(frozen=True, kw_only=True)
class ShopTuning(Tuning):
    table = "shop_tuning"

    stock_size: int
    renewal_minutes: int
