from django.urls import path

from apps.pages.ranger.views import equipment, expeditions, shops

_SHOP = "zones/<int:zone_id>/shop/"

urlpatterns = [
    path("encyclopaedia/", equipment.encyclopaedia, name="encyclopaedia"),
    path("ranger/", equipment.ranger, name="ranger"),
    path("ranger/items/<int:item_id>/equip/", equipment.equip, name="equip"),
    path("ranger/items/<int:item_id>/unequip/", equipment.unequip, name="unequip"),
    path("expeditions/", expeditions.expeditions, name="expeditions"),
    path("battle/", expeditions.battle, name="battle"),
    path("battle/go-home/", expeditions.go_home, name="go_home"),
    path("battle/order/", expeditions.make_move, name="make_move"),
    path("battle/press-on/", expeditions.press_on, name="press_on"),
    path("zones/<int:zone_id>/", expeditions.zone, name="zone"),
    path("zones/<int:zone_id>/set-out/", expeditions.set_out, name="set_out"),
    path(_SHOP, shops.shop, name="shop"),
    path(f"{_SHOP}open/", shops.open_shop, name="open_shop"),
    path(f"{_SHOP}items/<int:item_id>/buy/", shops.buy_item, name="buy_item"),
    path(f"{_SHOP}items/<int:item_id>/sell/", shops.sell_item, name="sell_item"),
    path(f"{_SHOP}supplies/buy/", shops.buy_supplies, name="buy_supplies"),
    path(f"{_SHOP}supplies/sell/", shops.sell_supplies, name="sell_supplies"),
]
