from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.frame.objectives import current_objective
from apps.pages.missions.wanted import species_asked_for
from apps.pages.world.forms import PurchaseForm
from apps.pages.world.presenters.labs import cheapest_among, lab_card
from apps.pages.zoo.presenters.tray import tray
from apps.trade.operations.labs import buy_offer
from apps.trade.queries.labs import shelves_in_view
from apps.trade.rules.labs import Shelf
from apps.zoo.rules.lodging import idle_trucks
from apps.zoo.rules.state import IN_TRUCK

LABS_A_PAGE = 6


@screen("world/labs/labs.html")
def labs(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    shelves = shelves_in_view(player.zoo, player.content, player.world)
    page = Paginator(shelves, LABS_A_PAGE).get_page(_page_asked(request, shelves))
    objective = current_objective(player)
    return {
        "labs": [lab_card(player, shelf) for shelf in page],
        "page": page,
        "suggested": objective and cheapest_among(player, shelves, objective.species),
        "asked_for": species_asked_for(player),
        "on_the_road": tray(player, *IN_TRUCK),
        "idle_trucks": idle_trucks(player.estate, player.content),
    }


def _page_asked(request: HttpRequest, shelves: list[Shelf]) -> int | str | None:
    """By its number, or by a lab that it must show."""
    pages = {str(shelf.site_id): rank // LABS_A_PAGE + 1 for rank, shelf in enumerate(shelves)}
    return request.GET.get("page") or pages.get(request.GET.get("lab", ""))


@action(PurchaseForm)
def buy(zoo_id: int, lab_id: int, key: str, by_air: bool) -> Done:
    animal = buy_offer(zoo_id, lab_id, key, by_air)
    words = (
        _("The helicopter has brought {name}.")
        if by_air
        else _("Your truck has left to fetch {name}.")
    )
    return Done(words.format(name=animal.name))
