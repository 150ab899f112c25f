"""The standing orders, and what they have to say for themselves."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.cities.rules.dealings import ration_price
from apps.game.queries.food import food_markets
from apps.game.rules import orders
from apps.game.wording import cents, figure, money, say
from apps.pages.presenters import art
from apps.pages.presenters.parts import Fact, animal_title
from apps.pages.presenters.play import Action, Play
from apps.trade.rules.labs import floor_price
from apps.zoo.rules import feeding
from apps.zoo.rules.state import AnimalState
from apps.zoo.rules.tuning import CareTuning

_MARKETS_OFFERED = 8


@dataclass(frozen=True)
class Waiting:
    title: str
    portrait: art.Portrait
    outlook: str
    url: str


@dataclass(frozen=True)
class Market:
    id: int
    name: str
    price: str
    chosen: bool
    ruined: bool


@dataclass(frozen=True)
class OrderBook:
    save_animals: Action
    save_food: Action
    switch_unsold: Action
    waiting: list[Waiting]
    markets: list[Market]
    larder: list[Fact]
    largest_herd: int = orders.LARGEST_HERD
    most_days: int = orders.MOST_FOOD_DAYS

    @property
    def market_in_ruins(self) -> bool:
        return any(market.chosen and market.ruined for market in self.markets)


def order_book(play: Play) -> OrderBook:
    estate, content = play.estate, play.content
    return OrderBook(
        save_animals=play.action(reverse("animal_orders")),
        save_food=play.action(reverse("food_order")),
        switch_unsold=play.action(
            reverse("unsold_order"), on=int(not estate.zoo.sells_unsold_babies)
        ),
        waiting=[
            Waiting(
                animal_title(content, animal),
                art.species_portrait(content, animal.species),
                _outlook(play, animal),
                play.selection.instead(animal=animal.id),
            )
            for animal in orders.ready_animals(estate)
        ],
        markets=_markets(play),
        larder=[
            Fact(_("Rations in stock"), figure(estate.zoo.food_stock)),
            Fact(_("Rations a game day"), figure(feeding.rations_a_day(estate, content), 1)),
            Fact(
                _("A ration once your stock runs out"), cents(content.one(CareTuning).ration_price)
            ),
        ],
    )


def _outlook(play: Play, animal: AnimalState) -> str:
    if orders.is_surplus(play.estate, animal):
        price = money(floor_price(play.content, animal.species))
        return _("It is surplus to its herd. A lab would pay {price}.").format(price=price)
    home = orders.home_for(play.estate, play.content, animal)
    return say(home) if isinstance(home, orders.Hitch) else _("A safe cell is free for it.")


def _markets(play: Play) -> list[Market]:
    """The cheapest, and the chosen one whatever has become of it."""
    chosen = play.estate.zoo.food_market_id
    return [
        Market(
            town.city.id,
            town.city.name,
            cents(ration_price(play.content, town)),
            town.city.id == chosen,
            town.ruined,
        )
        for rank, town in enumerate(food_markets(play.zoo, play.next_sky))
        if town.city.id == chosen or (rank < _MARKETS_OFFERED and not town.ruined)
    ]
