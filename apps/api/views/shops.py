from apps.api.endpoints import Action
from apps.api.serializers.shops import DealPrice, ItemDeal, Shop, SupplyDeal
from apps.shops import operations


class OpenShop(Action):
    """What a zone's vendor keeps for you. A new stock is drawn only once the last has expired."""

    operation = operations.open_shop
    gives = Shop


class BuyItem(Action):
    """Buy a weapon or an armour from the present stock."""

    operation = operations.buy_item
    takes = ItemDeal
    gives = DealPrice


class SellItem(Action):
    """Sell a weapon or an armour from the bag."""

    operation = operations.sell_item
    takes = ItemDeal
    gives = DealPrice


class BuySupplies(Action):
    """Buy consumables from the present stock."""

    operation = operations.buy_supplies
    takes = SupplyDeal
    gives = DealPrice


class SellSupplies(Action):
    """Sell consumables."""

    operation = operations.sell_supplies
    takes = SupplyDeal
    gives = DealPrice
