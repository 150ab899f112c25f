from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.game.operations.orders import set_animal_orders, set_food_order
from apps.pages.decorators import Done, action, screen
from apps.pages.forms.office import AnimalOrdersForm, FoodOrderForm
from apps.pages.presenters.office.orders import order_book
from apps.pages.presenters.play import Play
from apps.pages.presenters.questions import office as questions


@screen("office/orders.html")
def orders(request: HttpRequest, play: Play) -> dict[str, Any]:
    return {"book": order_book(play), "in_office": True}


@action(AnimalOrdersForm, ask=questions.animal_orders)
def animals(zoo_id: int, place: bool, sell_surplus: bool, herd_size: int) -> Done:
    set_animal_orders(zoo_id, place, sell_surplus, herd_size)
    return Done(_("Your keepers have their orders."))


@action(FoodOrderForm, ask=questions.food_order)
def food(zoo_id: int, city: int | None, days: int) -> Done:
    set_food_order(zoo_id, city, days)
    return Done(_("The standing order is on.") if city else _("The standing order is off."))
