from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import LedgerCode


class ShopRefusal(RefusalCode):
    STOCK_RENEWED = gettext_noop("The vendor has new stock: open the shop again.")
    IN_A_FIGHT = gettext_noop("Finish the fight first.")
    NOT_IN_STOCK = gettext_noop("The vendor does not have this for you.")


class ShopReason(LedgerCode):
    SHOP_PURCHASE = gettext_noop("Purchases from vendors")
    SHOP_SALE = gettext_noop("Sales to vendors")
