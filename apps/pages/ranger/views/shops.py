from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from apps.core.rules.numbers import round_up
from apps.expeditions.queries import last_journey
from apps.expeditions.rules.journey import UNDER_WAY
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.drawing import art
from apps.pages.ranger import questions
from apps.pages.ranger.forms import QuantityForm
from apps.pages.ranger.presenters.camp import camp_of
from apps.pages.ranger.presenters.shop import on_sale, to_sell, why_closed
from apps.pages.ranger.views.expeditions import zone_or_404
from apps.shops import operations
from apps.shops.queries import current_stock
from apps.wording.formats import money


@screen("ranger/shop.html")
def shop(request: HttpRequest, player: PageContext, zone_id: int) -> dict[str, Any]:
    area, _km = zone_or_404(player, zone_id)
    camp, stock = camp_of(player), current_stock(player.zoo.pk, zone_id)
    last, _spoils = last_journey(player.zoo.pk, player.content)
    closed = why_closed(last)
    if selling := request.GET.get("tab") == "sell":
        shelves = to_sell(player, camp.kit, zone_id, closed)
    else:
        shelves = on_sale(player, camp.kit, zone_id, stock.wares, closed) if stock else []
    asked = [shelf for shelf in shelves if shelf.key == request.GET.get("shelf")]
    seconds = max(0, round_up((stock.renews_at - timezone.now()).total_seconds())) if stock else 0
    return {
        "camp": camp,
        "under_way": last if last and last.stage in UNDER_WAY else None,
        "area": area,
        "vendor": art.portrait(player.content, area.kind.vendor_sprite),
        "stock": stock,
        "seconds_left": seconds,
        "time_left": f"{seconds // 60}:{seconds % 60:02}",
        "open_shop": player.action(reverse("open_shop", args=[zone_id]), closed),
        "selling": selling,
        "shelves": shelves,
        "shelf": next(iter(asked or shelves), None),
    }


@action()
def open_shop(zoo_id: int, zone_id: int) -> Done:
    operations.open_shop(zoo_id, zone_id)
    return Done(url=reverse("shop", args=[zone_id]))


@action()
def buy_item(zoo_id: int, zone_id: int, item_id: int) -> Done:
    return _bought(operations.buy_item(zoo_id, zone_id, item_id))


@action(QuantityForm)
def buy_supplies(zoo_id: int, zone_id: int, key: str, count: int) -> Done:
    return _bought(operations.buy_supplies(zoo_id, zone_id, key, count))


@action(ask=questions.item_sale)
def sell_item(zoo_id: int, zone_id: int, item_id: int) -> Done:
    return _sold(operations.sell_item(zoo_id, zone_id, item_id))


@action(QuantityForm, ask=questions.supply_sale)
def sell_supplies(zoo_id: int, zone_id: int, key: str, count: int) -> Done:
    return _sold(operations.sell_supplies(zoo_id, zone_id, key, count))


def _bought(price: int) -> Done:
    return Done(_("Bought for {price}, and put in your ranger's bag.").format(price=money(price)))


def _sold(price: int) -> Done:
    return Done(_("Sold for {price}.").format(price=money(price)))
