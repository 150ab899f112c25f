"""The standing orders, and what they have to say for themselves."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.cities.rules.deals import ration_price
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.parts import Fact, animal_title
from apps.standing_orders.queries import food_markets
from apps.standing_orders.rules import orders
from apps.standing_orders.rules.messages import Hitch
from apps.trade.rules.labs import floor_price
from apps.wording.formats import cents, figure, money
from apps.wording.messages import say
from apps.zoo.rules import feeding
from apps.zoo.rules.dangers import is_looked_after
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


def order_book(player: PageContext) -> OrderBook:
    estate, content = player.estate, player.content
    return OrderBook(
        save_animals=player.action(reverse("animal_orders")),
        save_food=player.action(reverse("food_order")),
        switch_unsold=player.action(
            reverse("unsold_order"), on=int(not estate.zoo.sells_unsold_babies)
        ),
        waiting=[
            Waiting(
                animal_title(content, animal),
                art.animal_portrait(content, animal),
                _outlook(player, animal),
                player.selection.instead(animal=animal.id),
            )
            for animal in orders.ready_animals(estate)
        ],
        markets=_markets(player),
        larder=[
            Fact(_("Rations in stock"), figure(estate.zoo.food_stock)),
            Fact(_("Rations a game day"), figure(feeding.rations_a_day(estate, content), 1)),
            Fact(
                _("A ration once your stock runs out"), cents(content.one(CareTuning).ration_price)
            ),
        ],
    )


def _outlook(player: PageContext, animal: AnimalState) -> str:
    if orders.is_surplus(player.estate, animal):
        price = money(floor_price(player.content, animal.species))
        return _("It is surplus to its herd. A lab would pay {price}.").format(price=price)
    home = orders.home_for(player.estate, player.content, animal)
    said = [say(home) if isinstance(home, Hitch) else _("A safe cell is free for it.")]
    if is_looked_after(player.estate.zoo, animal):
        said.append(_("Your keepers will not sell it, and it is safe in the nursery."))
    return " ".join(said)


def _markets(player: PageContext) -> list[Market]:
    """The cheapest, and the chosen one whatever has become of it."""
    chosen = player.estate.zoo.food_market_id
    return [
        Market(
            town.city.id,
            town.city.name,
            cents(ration_price(player.content, town)),
            town.city.id == chosen,
            town.ruined,
        )
        for rank, town in enumerate(food_markets(player.zoo, player.next_sky))
        if town.city.id == chosen or (rank < _MARKETS_OFFERED and not town.ruined)
    ]
