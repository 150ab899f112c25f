"""What a player does on the map."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.cities.operations import deals
from apps.game.operations import exploring
from apps.game.rules.messages import GameEvent
from apps.pages.decorators import Done, action
from apps.pages.forms import KeyForm
from apps.pages.world.forms import RationsForm
from apps.pages.world.questions import campaign
from apps.pages.world.selection import MapSelection
from apps.trade.operations import deliveries
from apps.trade.rules.messages import TradeEvent
from apps.wording.formats import figure, money
from apps.wording.messages import say


@action()
def enlarge(zoo_id: int) -> Done:
    level = exploring.enlarge_map(zoo_id)
    return Done(_("The fog draws back."), MapSelection(zoom=level).url)


@action()
def discover(zoo_id: int, site_id: int) -> Done:
    found = exploring.discover_graveyard(zoo_id, site_id)
    return Done(say(GameEvent.GRAVEYARD_FOUND, {"coins": found.coins, "points": found.points}))


@action(KeyForm, ask=campaign)
def start_campaign(zoo_id: int, city_id: int, key: str) -> Done:
    deals.start_campaign(zoo_id, city_id, key)
    return Done(_("Your campaign has started."))


@action(RationsForm)
def buy_food(zoo_id: int, city_id: int, rations: int) -> Done:
    purchase = deals.buy_food(zoo_id, city_id, rations)
    words = ngettext(
        "You bought {number} ration for {price}.",
        "You bought {number} rations for {price}.",
        rations,
    )
    return Done(words.format(number=figure(rations), price=money(purchase.price)))


@action()
def open_heliport(zoo_id: int) -> Done:
    deliveries.open_heliport(zoo_id)
    return Done(say(TradeEvent.HELIPORT_OPENED))


@action()
def airlift(zoo_id: int, animal_id: int) -> Done:
    animal = deliveries.airlift(zoo_id, animal_id)
    return Done(_("The helicopter has brought {name}.").format(name=animal.name))
