"""Cities' food markets."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.cities.rules import deals
from apps.cities.rules.content import CityTuning
from apps.cities.rules.towns import Town
from apps.core.rules.numbers import round_up
from apps.pages.parts import Fact
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.wording.formats import cents, figure
from apps.zoo.rules import feeding
from apps.zoo.rules.tuning import CareTuning

_MARKETS_LISTED = 8
_READY_ORDERS = (10, 100, 1000)


def markets_tab(visible: VisibleMap) -> dict[str, Any]:
    """The cheapest in view."""
    prices = sorted(
        (deals.ration_price(visible.content, place.town), place.site.pk, place.site.name)
        for place in visible.places
        if place.town and not place.town.ruined
    )
    return {
        "facts": _larder(visible),
        "markets": [
            (name, cents(price), visible.choice.instead(site=site_id, tab="food"))
            for price, site_id, name in prices[:_MARKETS_LISTED]
        ],
    }


def market_tab(visible: VisibleMap, town: Town) -> dict[str, Any]:
    player, url = visible.player, reverse("buy_food", args=[town.city.id])
    price = deals.ration_price(visible.content, town)
    here = Fact(_("A ration here"), cents(price), _("The richer the city, the dearer its food."))
    purchases = [
        (
            _("Buy {number}").format(number=figure(rations)),
            player.action(
                url,
                player.attempt(deals.plan_food_purchase, town, rations),
                round_up(rations * price),
                rations=rations,
            ),
        )
        for rations in _READY_ORDERS
    ]
    return {
        "facts": [here, *_larder(visible)],
        "purchases": purchases,
        "any_purchase": player.action(url, player.attempt(deals.plan_food_purchase, town, 1)),
        "most": visible.content.one(CityTuning).most_rations,
    }


def _larder(visible: VisibleMap) -> list[Fact]:
    estate, content = visible.player.estate, visible.content
    eaten = sum(feeding.daily_rations(estate, content, a) for a in feeding.served(estate, content))
    return [
        Fact(_("A ration once your stock runs out"), cents(content.one(CareTuning).ration_price)),
        Fact(_("Rations in stock"), figure(estate.zoo.food_stock)),
        Fact(_("Rations a game day"), figure(eaten, 1)),
    ]
