"""Trying a remedy on a copy of a zoo, with the players' own plans and a bottomless purse."""

from dataclasses import dataclass, replace
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import MAX_AMOUNT
from apps.standing_orders.rules import placing
from apps.trade.rules import labs
from apps.zoo.rules import breeding, construction, facilities, grid, land, lodging, routine
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.habitats import decorating, sites
from apps.zoo.rules.habitats.arranging import plan_move_of
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.placement import Placement
from apps.zoo.rules.state import AnimalState, Estate, Position, Source, Whereabouts


class StepKind(StrEnum):
    LOOK_AFTER = "look_after"
    PLACE = "place"
    MOVE = "move"
    UPGRADE = "upgrade"
    BUILD = "build"
    BUY_CELL = "buy_cell"
    BUY_FROM_LAB = "buy_from_lab"
    WAIT_FOR_OFFER = "wait_for_offer"
    BID = "bid"
    ADVERTISE = "advertise"
    ORDER_FOOD = "order_food"
    UNLOCK = "unlock"
    DECORATE = "decorate"
    LANDSCAPE = "landscape"
    MOVE_BUILDING = "move_building"
    SWAP = "swap"
    PAIR = "pair"
    SELL = "sell"


@dataclass(frozen=True)
class Step:
    """One thing for the player to do. `key` is a lab's offer or a campaign, at `site`.

    An animal that is bought is to go on `cell` once it is ready. In a swap, the animal or the
    building changes places with whatever stands on `cell`. `points` are research points.
    """

    do: StepKind
    price: int = 0
    animal: int | None = None
    building: int | None = None
    kind: str | None = None
    species: str | None = None
    cell: Position | None = None
    site: int | None = None
    site_name: str | None = None
    key: str | None = None
    decoration: str | None = None
    biome: str | None = None
    points: int = 0
    mate: int | None = None


class NoWay(Exception):
    """The remedy cannot be carried out in this zoo."""


class Trial:
    def __init__(self, estate: Estate, content: Catalogue) -> None:
        self.estate = estate.copy()
        # The first litter's short wait would pass for a pair's pace.
        self.estate.zoo.coins, self.estate.zoo.births = MAX_AMOUNT // 2, max(1, estate.zoo.births)
        self.estate.zoo.research = MAX_AMOUNT // 2
        self.content = content
        self.steps: list[Step] = []
        # Set by the remedies that weigh coats and stars: see `Advice`.
        self.premium = 0.0

    def outcome(self) -> Estate:
        routine.review(self.estate, self.content)
        return self.estate

    def survey(self) -> Layout:
        return survey(self.estate, self.content)

    def require(self, kind: str) -> None:
        if not facilities.units(self.estate, kind):
            self.add_unit(kind)

    def add_unit(self, kind: str) -> None:
        estate, content = self.estate, self.content
        if growing := facilities.next_to_upgrade(estate, kind):
            self.upgrade(growing.id)
            return
        cell = sites.building_site(estate, self.survey()) or self.buy_cell()
        plan = construction.plan_build(estate, content, kind, *cell)
        plan.apply(estate)
        self.steps.append(Step(StepKind.BUILD, plan.price, kind=kind, cell=cell))

    def upgrade(self, building_id: int) -> None:
        plan = construction.plan_upgrade(self.estate, self.content, building_id)
        kind = plan.apply(self.estate).kind
        self.steps.append(Step(StepKind.UPGRADE, plan.price, building=building_id, kind=kind))

    def buy_cell(self, at: Position | None = None) -> Position:
        plan = land.plan_cell_purchase(self.estate, self.content, *at or ())
        [cell] = plan.apply(self.estate)
        self.steps.append(Step(StepKind.BUY_CELL, plan.price, cell=(cell.x, cell.y)))
        return cell.x, cell.y

    def landscape(self, at: Position, biome: str) -> None:
        plan = land.plan_biome_change(self.estate, self.content, *at, biome)
        plan.apply(self.estate)
        self.steps.append(Step(StepKind.LANDSCAPE, plan.price, biome=biome, cell=at))

    def decorate(self, kind: DecorationKind, at: Position) -> None:
        """Unlock it first if need be."""
        estate, content, key = self.estate, self.content, kind.key
        if not decorating.is_unlocked(estate, kind):
            decorating.plan_unlocking(estate, content, key).apply(estate)
            self.steps.append(Step(StepKind.UNLOCK, decoration=key, points=kind.research_points))
        plan = decorating.plan_decoration(estate, content, key, *at)
        plan.apply(estate)
        self.steps.append(Step(StepKind.DECORATE, plan.price, decoration=key, cell=at))

    def rearrange(self, start: Position, to: Position) -> None:
        """Move the animal or the building that stands on `start`, swapping if `to` is taken."""
        plan = plan_move_of(self.estate, self.content, self.estate.occupants()[start], to)
        mover = plan.apply(self.estate)
        if isinstance(mover, AnimalState):
            step = Step(StepKind.MOVE, animal=mover.id, species=mover.species, cell=to)
        else:
            step = Step(StepKind.MOVE_BUILDING, building=mover.id, kind=mover.kind, cell=to)
        self.steps.append(replace(step, do=StepKind.SWAP) if plan.swaps else step)

    def place(self, animal_id: int, home: Placement | None = None) -> None:
        animal = self.estate.animal(animal_id)
        do = StepKind.MOVE if animal.state == Whereabouts.PLACED else StepKind.PLACE
        cell = self._settle(animal, home)
        self.steps.append(Step(do, animal=animal_id, species=animal.species, cell=cell))

    def pair(self, animal_id: int, mate_id: int) -> None:
        plan = breeding.plan_pairing(self.estate, self.content, animal_id, mate_id)
        species = plan.apply(self.estate).species
        self.steps.append(Step(StepKind.PAIR, animal=animal_id, mate=mate_id, species=species))

    def sell(self, animal_id: int) -> None:
        """What it fetches is left out: that is paid once."""
        plan = labs.plan_sale(self.estate, self.content, animal_id)
        plan.apply(self.estate)
        self.steps.append(Step(StepKind.SELL, animal=animal_id, species=plan.animal.species))

    def acquire(self, step: Step, source: Source, carried_score: float = 0) -> AnimalState:
        """As it will be once it has travelled and settled in."""
        assert step.species
        animal = lodging.add_animal(
            self.estate, self.content, step.species, source, Whereabouts.RECEPTION, ready=True
        )
        animal.id, animal.carried_score = -animal.serial, carried_score
        cell = self._settle(animal)
        self.steps.append(replace(step, cell=cell))
        return animal

    def unload(self, animal_id: int) -> None:
        """Make room for one that waits in its truck, and have it as it will be once placed."""
        animal = self.estate.animal(animal_id)
        lodge = lodging.lodge_for(animal)
        self.add_unit(lodge)
        lodging.send(self.estate, animal, lodge)
        animal.ready = True
        self._settle(animal)

    def _settle(self, animal: AnimalState, home: Placement | None = None) -> Position:
        estate = self.estate
        if animal.state != Whereabouts.PLACED:
            level = self.content.get(Species, animal.species).level
            while facilities.highest_level(estate, Kind.RESEARCH) < level:
                self.add_unit(Kind.RESEARCH)
            if len(estate.placed) >= facilities.capacity(estate, self.content, Kind.FOOD):
                self.add_unit(Kind.FOOD)
            if not grid.free_cells(estate):
                self.buy_cell()
        return (home or self._home_for(animal)).apply(estate).footprint[0]

    def _home_for(self, animal: AnimalState) -> Placement:
        if self.estate.placed:
            home = placing.safest_cell(self.estate, self.content, animal)
            if isinstance(home, Placement):
                return home
        # The first animal has no company to choose.
        elif homes := self.harmless_homes(animal):
            return homes[0]
        raise NoWay

    def harmless_homes(self, animal: AnimalState) -> list[Placement]:
        """The most fertile first."""
        plans = placing.placements(self.estate, self.content, animal)
        harmless = (plan for plan in plans if not plan.harmful)
        return sorted(harmless, key=lambda plan: -plan.comfort.fertility)
