from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.pages.decorators import Done, action, screen
from apps.pages.forms.actions import PurchaseForm
from apps.pages.presenters.labs import cheapest_among, lab_card
from apps.pages.presenters.play import Play
from apps.pages.presenters.quest import quest
from apps.pages.presenters.tray import tray
from apps.trade.operations.labs import buy_offer
from apps.trade.queries.labs import shelves_in_view
from apps.zoo.rules.lodging import idle_trucks
from apps.zoo.rules.state import IN_TRUCK


@screen("labs/labs.html")
def labs(request: HttpRequest, play: Play) -> dict[str, Any]:
    shelves = shelves_in_view(play.zoo, play.content, play.world)
    cards, objective = [lab_card(play, shelf) for shelf in shelves], quest(play)
    return {
        "labs": cards,
        "suggested": objective and cheapest_among(cards, objective.species),
        "on_the_road": tray(play, *IN_TRUCK),
        "idle_trucks": idle_trucks(play.estate, play.content),
    }


@action(PurchaseForm)
def buy(zoo_id: int, lab_id: int, key: str, by_air: bool) -> Done:
    animal = buy_offer(zoo_id, lab_id, key, by_air)
    words = (
        _("The helicopter has brought {name}.")
        if by_air
        else _("Your truck has left to fetch {name}.")
    )
    return Done(words.format(name=animal.name))
