"""Cities' food markets."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.cities.rules import dealings
from apps.cities.rules.content import CityTuning
from apps.cities.rules.towns import Town
from apps.core.rules.numbers import round_up
from apps.game.wording import cents, figure
from apps.pages.presenters.parts import Fact
from apps.pages.presenters.world.atlas import Atlas
from apps.zoo.rules import feeding
from apps.zoo.rules.tuning import CareTuning

_MARKETS_LISTED = 8
_READY_ORDERS = (10, 100, 1000)


def markets_tab(atlas: Atlas) -> dict[str, Any]:
    """The cheapest in view."""
    prices = sorted(
        (dealings.ration_price(atlas.content, place.town), place.site.pk, place.site.name)
        for place in atlas.places
        if place.town and not place.town.ruined
    )
    return {
        "facts": _larder(atlas),
        "markets": [
            (name, cents(price), atlas.choice.instead(site=site_id, tab="food"))
            for price, site_id, name in prices[:_MARKETS_LISTED]
        ],
    }


def market_tab(atlas: Atlas, town: Town) -> dict[str, Any]:
    play, url = atlas.play, reverse("buy_food", args=[town.city.id])
    price = dealings.ration_price(atlas.content, town)
    here = Fact(_("A ration here"), cents(price), _("The richer the city, the dearer its food."))
    orders = [
        (
            _("Buy {number}").format(number=figure(rations)),
            play.action(
                url,
                play.attempt(dealings.plan_food_order, town, rations),
                round_up(rations * price),
                rations=rations,
            ),
        )
        for rations in _READY_ORDERS
    ]
    return {
        "facts": [here, *_larder(atlas)],
        "orders": orders,
        "any_order": play.action(url, play.attempt(dealings.plan_food_order, town, 1)),
        "most": atlas.content.one(CityTuning).most_rations,
    }


def _larder(atlas: Atlas) -> list[Fact]:
    estate, content = atlas.play.estate, atlas.content
    eaten = sum(feeding.daily_rations(estate, content, a) for a in feeding.served(estate, content))
    return [
        Fact(_("A ration once your stock runs out"), cents(content.one(CareTuning).ration_price)),
        Fact(_("Rations in stock"), figure(estate.zoo.food_stock)),
        Fact(_("Rations a game day"), figure(eaten, 1)),
    ]
