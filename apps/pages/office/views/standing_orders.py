from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.office import questions
from apps.pages.office.forms import AnimalOrdersForm, FoodOrderForm
from apps.pages.office.presenters.standing_orders import order_book
from apps.standing_orders.operations import set_animal_orders, set_food_order


@screen("office/orders.html")
def orders(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"book": order_book(player), "in_office": True}


@action(AnimalOrdersForm, ask=questions.animal_orders)
def animals(zoo_id: int, place: bool, sell_surplus: bool, herd_size: int) -> Done:
    set_animal_orders(zoo_id, place, sell_surplus, herd_size)
    return Done(_("Your keepers have their orders."))


@action(FoodOrderForm, ask=questions.food_order)
def food(zoo_id: int, city: int | None, days: int) -> Done:
    set_food_order(zoo_id, city, days)
    return Done(_("The standing order is on.") if city else _("The standing order is off."))
