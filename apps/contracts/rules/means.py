"""What one zoo can reach before a contract ends."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.content import ContractTuning
from apps.contracts.rules.progress import Facts
from apps.core.rules.numbers import round_down
from apps.core.rules.refusals import Refusal, attempt
from apps.expeditions.rules.zones import Area
from apps.genetics.rules.odds import Known
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.geometry import Spot
from apps.zoo.rules import breeding, facilities, feeding, grid, lodging, placement
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import Estate, Position, Source, Whereabouts
from apps.zoo.rules.tuning import CareTuning


class Office(NamedTuple):
    """A city or a lab in view. A city is `near` if it sends the zoo visitors."""

    site_id: int
    near: bool = True


class Brood(NamedTuple):
    """The babies that a pair will have raised in good time, at its present pace."""

    first: Known
    second: Known
    babies: int


@dataclass(frozen=True)
class Means:
    """`lab_prices` go by species. `zones` are those advised for the zoo's ranger, if it has one."""

    facts: Facts
    spot: Spot
    cities: Sequence[Office]
    labs: Sequence[Office]
    lab_prices: Mapping[str, int]
    zones: Sequence[Area]

    @property
    def estate(self) -> Estate:
        return self.facts.estate

    @property
    def content(self) -> Catalogue:
        return self.facts.content

    @property
    def tuning(self) -> ContractTuning:
        return self.content.one(ContractTuning)

    @cached_property
    def profit(self) -> float:
        """In a tick, with food at the purse's own price, which is the dearest."""
        estate, content = self.estate, self.content
        food = feeding.rations_a_day(estate, content) * content.one(CareTuning).ration_price
        costs = food / TICKS_A_DAY + facilities.hourly_upkeep(estate, content)
        return estate.zoo.hourly_takings - costs

    @property
    def coins(self) -> int:
        return max(0, self.estate.zoo.coins + round_down(self.profit * self.tuning.budget_ticks))

    @property
    def will_go_hungry(self) -> bool:
        zoo = self.estate.zoo
        stock = zoo.food_stock * self.content.one(CareTuning).ration_price
        return zoo.coins + stock + self.profit * self.tuning.open_ticks < 0

    @property
    def research(self) -> int:
        zoo = self.estate.zoo
        return zoo.research + zoo.research_rate * self.tuning.budget_ticks

    @cached_property
    def broods(self) -> Mapping[str, Sequence[Brood]]:
        """By species, for those that will have a baby. Hungry animals have none."""
        found, in_time = defaultdict(list), self.tuning.open_ticks - self.tuning.spare_ticks
        for pair in [] if self.will_go_hungry else self.estate.pairs:
            first, second = breeding.partners(self.estate, pair)
            ticks = in_time - self.species(first.species).growth_ticks
            if pair.duration and (babies := round_down(ticks / pair.duration)) > 0:
                found[first.species].append(Brood(first.known, second.known, babies))
        return dict(sorted(found.items()))

    def species(self, key: str) -> Species:
        return self.content.get(Species, key)

    def babies(self, species: str) -> int:
        return sum(brood.babies for brood in self.broods.get(species, ()))

    def will_breed(self, species: str, chance: Callable[[Known, Known], float]) -> bool:
        """Whether one baby at least is very likely to be of a sort that has this `chance`."""
        broods = self.broods[species]
        none = math.prod((1 - chance(first, second)) ** count for first, second, count in broods)
        return 1 - none >= self.tuning.least_chance

    def can_buy(self, species: str) -> bool:
        within_research = self.species(species).level <= self.estate.zoo.research_level
        return within_research and self.lab_prices.get(species, math.inf) <= self.coins

    def can_house(self, key: str, cells: Collection[Position]) -> bool:
        """Whether one more of a species could live on some of these cells, and endanger nobody."""
        if not feeding.serves_one_more(self.estate, self.content):
            return False
        trial, species = self.estate.copy(), self.species(key)
        animal = lodging.add_animal(
            trial, self.content, key, Source.LAB, Whereabouts.RECEPTION, ready=True
        )
        free = grid.free_cells(trial).intersection(cells)
        for at in grid.free_blocks(free, species.width, species.depth):
            plan = attempt(placement.plan_placement, trial, self.content, animal.id, *at)
            if not (isinstance(plan, Refusal) or plan.dangers or plan.prey):
                return True
        return False
