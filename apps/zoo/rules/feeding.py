"""Rations. Placed animals eat once a day, in order of arrival, as far as the food store reaches."""

import math
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.refusals import Refusal
from apps.zoo.rules import facilities, purse
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.messages import ZooReason, ZooRefusal
from apps.zoo.rules.state import AnimalState, Estate
from apps.zoo.rules.tuning import CareTuning


def served(estate: Estate, content: Catalogue) -> list[AnimalState]:
    return estate.placed[: facilities.capacity(estate, content, Kind.FOOD)]


def serves_one_more(estate: Estate, content: Catalogue) -> bool:
    return len(estate.placed) < facilities.capacity(estate, content, Kind.FOOD)


def fed_serials(estate: Estate, content: Catalogue) -> set[int]:
    return {animal.serial for animal in served(estate, content) if not animal.missed_ration}


def feeding_rate(estate: Estate, content: Catalogue) -> float:
    placed = len(estate.placed)
    return len(fed_serials(estate, content)) / placed if placed else 0


def daily_rations(estate: Estate, content: Catalogue, animal: AnimalState) -> float:
    return content.get(Species, animal.species).rations * _share_needed(estate, content)


def rations_a_day(estate: Estate, content: Catalogue) -> float:
    return sum(daily_rations(estate, content, animal) for animal in served(estate, content))


@dataclass(frozen=True)
class Meal:
    fed: list[AnimalState]
    unfed: list[AnimalState]
    from_stock: float
    price: int

    def apply(self, estate: Estate) -> None:
        estate.zoo.food_stock -= self.from_stock
        purse.pay(estate, self.price, ZooReason.FOOD)
        for animal in self.fed:
            animal.missed_ration = False
        for animal in self.unfed:
            animal.missed_ration = True


def daily_meal(estate: Estate, content: Catalogue) -> Meal:
    return _meal(estate, content, served(estate, content))


def plan_late_meal(estate: Estate, content: Catalogue) -> Meal:
    """Feed those who missed their ration, without waiting for the day to close."""
    hungry = [animal for animal in served(estate, content) if animal.missed_ration]
    if not hungry:
        raise Refusal(ZooRefusal.NOBODY_HUNGRY)
    meal = _meal(estate, content, hungry)
    if not meal.fed:
        least = min(daily_rations(estate, content, animal) for animal in hungry)
        raise Refusal(ZooRefusal.NOT_ENOUGH_COINS, coins=price_of(estate, content, least))
    return meal


def price_of(estate: Estate, content: Catalogue, rations: float) -> int:
    """What the purse pays for whatever the stock does not cover."""
    return round_up(max(0, rations - estate.zoo.food_stock) * content.one(CareTuning).ration_price)


def _share_needed(estate: Estate, content: Catalogue) -> float:
    return math.prod(1 - level.food_saving for level in facilities.shapers(estate, content))


def _meal(estate: Estate, content: Catalogue, animals: list[AnimalState]) -> Meal:
    fed, unfed, total = [], [], 0.0
    needed = _share_needed(estate, content)
    for animal in animals:
        with_this_one = total + content.get(Species, animal.species).rations * needed
        if price_of(estate, content, with_this_one) <= estate.zoo.coins:
            fed.append(animal)
            total = with_this_one
        else:
            unfed.append(animal)
    return Meal(fed, unfed, min(total, estate.zoo.food_stock), price_of(estate, content, total))
