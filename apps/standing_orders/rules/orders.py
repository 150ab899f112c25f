"""Standing orders: chores that a zoo does by itself, through the plans that its player uses.

They run when they are given, when an animal becomes ready, and at the close of each day.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from apps.cities.rules import deals
from apps.cities.rules.content import CityTuning
from apps.cities.rules.messages import CityRefusal
from apps.cities.rules.towns import Town
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down, round_up
from apps.core.rules.refusals import Refusal, attempt
from apps.standing_orders.rules import placing
from apps.standing_orders.rules.messages import Hitch, StandingOrderEvent
from apps.trade.rules import labs
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import facilities, feeding, purse, visitors
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.placement import Placement
from apps.zoo.rules.state import LODGED, AnimalState, Estate, Source, Whereabouts
from apps.zoo.rules.tuning import CareTuning, VisitorTuning

LARGEST_HERD = 99
MOST_FOOD_DAYS = 120


def carry_out(estate: Estate, content: Catalogue, markets: Mapping[int, Town]) -> bool:
    """True if an animal moved. `markets` holds the town that the food order names, by its id."""
    moved = tend_animals(estate, content)
    city_id = estate.zoo.food_market_id
    if city_id and _runs_short(estate, content) and (town := markets.get(city_id)):
        restock(estate, content, town)
    return moved


def tend_animals(estate: Estate, content: Catalogue) -> bool:
    zoo, moved = estate.zoo, False
    if not (zoo.places_animals or zoo.sells_surplus):
        return False
    for animal in ready_animals(estate):
        if zoo.sells_surplus and is_surplus(estate, animal):
            labs.plan_sale(estate, content, animal.id, by_order=True).apply(estate)
            moved = True
        elif zoo.places_animals and isinstance(
            home := home_for(estate, content, animal), Placement
        ):
            home.apply(estate)
            estate.record(StandingOrderEvent.PLACED_BY_ORDER, **animal.named)
            moved = True
    return moved


def ready_animals(estate: Estate) -> list[AnimalState]:
    return [animal for animal in estate.animals_in(*LODGED) if animal.ready]


def is_surplus(estate: Estate, animal: AnimalState) -> bool:
    """Never one that is precious, was bought or rescued, or has stood on a cell."""
    return animal.state == Whereabouts.NURSERY and _overfills_herd(estate, animal)


def home_for(estate: Estate, content: Catalogue, animal: AnimalState) -> Placement | Hitch:
    if _overfills_herd(estate, animal):
        return Hitch.HERD_COMPLETE
    home = care_lacking(estate, content, animal) or placing.safest_cell(estate, content, animal)
    if isinstance(home, Placement) and placing.is_a_loss(estate, content, home):
        return Hitch.TOO_CROWDED
    return home


def care_lacking(estate: Estate, content: Catalogue, animal: AnimalState) -> Hitch | None:
    """What would endanger it, or another, wherever it stood."""
    if content.get(Species, animal.species).level > facilities.highest_level(estate, Kind.RESEARCH):
        return Hitch.RESEARCH_TOO_LOW
    if len(estate.placed) >= facilities.capacity(estate, content, Kind.FOOD):
        return Hitch.FOOD_STORE_FULL
    grown = replace(estate, animals=[*estate.placed, replace(animal, state=Whereabouts.PLACED)])
    if feeding.daily_meal(grown, content).unfed:
        return Hitch.FOOD_TOO_DEAR
    if len(grown.animals) > _animals_surely_seen(grown, content):
        return Hitch.TOO_FEW_VISITORS
    return None


def restock(estate: Estate, content: Catalogue, town: Town) -> None:
    """Buy the days asked for, or what the purse allows."""
    zoo, eaten = estate.zoo, feeding.rations_a_day(estate, content)
    wanted = min(round_up(eaten * zoo.food_days), content.one(CityTuning).most_rations)
    rations = round_up(wanted - zoo.food_stock)
    if price := deals.ration_price(content, town):
        rations = min(rations, round_down(zoo.coins / price))
    order = attempt(deals.plan_food_purchase, estate, content, town, rations)
    if not isinstance(order, Refusal):
        order.apply(estate)
        estate.record(
            StandingOrderEvent.FOOD_BY_ORDER,
            rations=rations,
            site=town.city.name,
            coins=order.price,
        )


@dataclass(frozen=True)
class AnimalOrders:
    content: Catalogue
    place: bool
    sell_surplus: bool
    herd_size: int

    def apply(self, estate: Estate) -> None:
        zoo = estate.zoo
        zoo.places_animals, zoo.sells_surplus = self.place, self.sell_surplus
        zoo.herd_size = self.herd_size
        tend_animals(estate, self.content)


def plan_animal_orders(
    estate: Estate, content: Catalogue, place: bool, sell_surplus: bool, herd_size: int
) -> AnimalOrders:
    purse.require_whole(herd_size, 1, LARGEST_HERD)
    return AnimalOrders(content, place, sell_surplus, herd_size)


@dataclass(frozen=True)
class FoodOrder:
    content: Catalogue
    town: Town | None
    days: int

    def apply(self, estate: Estate) -> None:
        estate.zoo.food_market_id = self.town.city.id if self.town else None
        estate.zoo.food_days = self.days
        if self.town and _runs_short(estate, self.content):
            restock(estate, self.content, self.town)


def plan_food_order(estate: Estate, content: Catalogue, town: Town | None, days: int) -> FoodOrder:
    """No town cancels the order."""
    purse.require_whole(days, 1, MOST_FOOD_DAYS)
    if town and town.ruined:
        raise Refusal(CityRefusal.CITY_IN_RUINS)
    return FoodOrder(content, town, days)


def _runs_short(estate: Estate, content: Catalogue) -> bool:
    return estate.zoo.food_stock < feeding.rations_a_day(estate, content)


def _overfills_herd(estate: Estate, animal: AnimalState) -> bool:
    on_show = sum(each.species == animal.species for each in estate.placed)
    return animal.source == Source.BORN and not animal.precious and on_show >= estate.zoo.herd_size


def _animals_surely_seen(estate: Estate, content: Catalogue) -> int:
    """At the present crowd. The hour added to the stay is a margin for peak hours."""
    zoo, stay = estate.zoo, visitors.length_of_stay(estate, content)
    inside = max(sum(zoo.leaving), content.one(VisitorTuning).local_visitors * stay)
    inside = min(inside, facilities.capacity(estate, content, Kind.TICKET_OFFICE))
    return round_down(inside / (stay + 1) * TICKS_A_DAY * content.one(CareTuning).seen_per_visitor)
