"""What each kind of building earns a zoo: its income, less its income with only the launch's."""

from collections import Counter

from apps.content.rules.catalogue import Catalogue
from apps.trade.rules import labs, trucks
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import facilities, feeding, grid, lodging, routine, visitors
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.state import AnimalState, BuildingState, Estate, Source, Whereabouts
from apps.zoo.rules.tuning import VisitorTuning


class Returns:
    """`earned` adds up, by kind, from one look at the zoo to the next."""

    def __init__(self, content: Catalogue) -> None:
        self.content = content
        self.earned: dict[str, float] = dict.fromkeys(Kind, 0)
        self.paid = Counter[str]()
        self._last_serial = 0

    def note(self, estate: Estate, crowd: visitors.Crowd, road: trucks.Road, ticks: int) -> None:
        """The zoo has stood as it is for `ticks`. Its purchases come by `road`."""
        income = self._income(estate, crowd)
        newcomers = [each for each in estate.placed if each.serial > self._last_serial]
        self._last_serial = max((each.serial for each in newcomers), default=self._last_serial)
        worth = {each.id: income - self._income(_less(estate, each), crowd) for each in newcomers}
        self.paid = Counter()
        for building in estate.buildings:
            self.paid[building.kind] += building.paid
        for kind in Kind:
            bare = self._stripped(estate, kind)
            self.earned[kind] += (income - self._income(bare, crowd)) * ticks
            for animal in newcomers:
                sooner = self._wait(bare, animal, road) - self._wait(estate, animal, road)
                self.earned[kind] += worth[animal.id] * sooner

    def _income(self, estate: Estate, crowd: visitors.Crowd) -> float:
        """A tick's takings, and babies at a lab's price, less food and upkeep."""
        estate, content = estate.copy(), self.content
        routine.review(estate, content)
        takings = visitors.prices(estate.zoo, content.one(VisitorTuning), crowd).steady_takings
        babies = sum(
            labs.floor_price(content, estate.animal(pair.first_id).species) / pair.duration
            for pair in estate.pairs
            if pair.duration
        )
        estate.zoo.food_stock = 0
        food = feeding.price_of(estate, content, feeding.rations_a_day(estate, content))
        return takings + babies - food / TICKS_A_DAY - facilities.hourly_upkeep(estate, content)

    def _stripped(self, estate: Estate, kind: Kind) -> Estate:
        """With the units that it began with, and without the animals that those could not keep."""
        bare = estate.copy()
        bare.buildings = [each for each in bare.buildings if each.kind != kind]
        if kind in grid.LAUNCH_ROW:
            gate = next(each for each in estate.buildings if each.kind == kind)
            bare.buildings.append(BuildingState(gate.id, gate.zoo_id, kind, gate.x, gate.y))
        if kind == Kind.NURSERY:
            for animal in bare.animals:
                animal.vigour = facilities.best(bare, self.content, kind).breeding_bonus
        species = {each.id: self.content.get(Species, each.species) for each in bare.placed}
        best_first = sorted(bare.placed, key=lambda each: -species[each.id].appeal)
        fed = facilities.capacity(bare, self.content, Kind.FOOD)
        level = facilities.highest_level(bare, Kind.RESEARCH)
        for rank, animal in enumerate(best_first):
            if (kind == Kind.FOOD and rank >= fed) or (
                kind == Kind.RESEARCH and species[animal.id].level > level
            ):
                lodging.send(bare, animal, Whereabouts.SOLD)
        return bare

    def _wait(self, estate: Estate, animal: AnimalState, road: trucks.Road) -> float:
        """Ticks from its birth or its purchase until it can go on show."""
        species = self.content.get(Species, animal.species)
        if animal.source == Source.BORN:
            return species.growth_ticks / facilities.best(estate, self.content, Kind.NURSERY).speed
        speed = facilities.best(estate, self.content, Kind.RECEPTION).speed
        return trucks.trip(estate, self.content, road, 0).ticks + species.reception_ticks / speed


def _less(estate: Estate, animal: AnimalState) -> Estate:
    estate = estate.copy()
    lodging.send(estate, estate.animal(animal.id), Whereabouts.SOLD)
    return estate
