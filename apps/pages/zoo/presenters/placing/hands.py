"""What the player is about to put on the ground, and what dropping it on a cell would do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.adviser.rules.trials import Trial
from apps.core.rules.refusals import Refusal, attempt, why_not
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.drawing.figures import facing
from apps.pages.needs import grade
from apps.pages.parts import degrees, occupant_portrait, occupant_title
from apps.pages.zoo.selection import Move, Tool, piece_of
from apps.world.rules.content import Biome
from apps.zoo.rules import construction, land, purse
from apps.zoo.rules.content import Cause
from apps.zoo.rules.habitats import arranging, decorating
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of
from apps.zoo.rules.habitats.walks import edges_of
from apps.zoo.rules.placement import Placement, plan_placement
from apps.zoo.rules.state import (
    AnimalState,
    BuildingState,
    CellState,
    Estate,
    Occupant,
    Position,
    block,
)
from apps.zoo.rules.tuning import LandTuning


@dataclass(frozen=True)
class Drop:
    """A place, by its back cell, with what is known of it before it is tried on a copy of the zoo.

    `grade` is "good", "poor", "bad", or "free" if there is nothing to say. `praise` only
    holds if it harms nobody. `warned` are the serials and causes that its `notes` have named.
    """

    at: Position
    cells: Sequence[Position]
    change: Callable[[Estate], object]
    ghost: str = ""
    ground: CellState | None = None
    grade: str = "free"
    mate: bool = False
    swaps: bool = False
    praise: Sequence[str] = ()
    notes: Sequence[str] = ()
    warned: frozenset[tuple[int, str]] = frozenset()


class Hand(ABC):
    label = gettext_lazy("Place here")
    price = 0
    # Whether each place is tried for dangers however large the zoo. An action asks about them too.
    wary = False

    def __init__(self, player: PageContext) -> None:
        self.player, self.estate, self.content = player, player.estate, player.content

    def places(self) -> Iterable[Position]:
        return self.estate.cells

    @abstractmethod
    def drop(self, at: Position) -> Drop:
        """Raises the refusal that the action would."""

    @abstractmethod
    def action(self, **fields: Any) -> Action:
        """The form that drops it, given the fields that say where."""


class PlacingAnimal(Hand):
    wary = True

    def __init__(self, player: PageContext, animal: AnimalState) -> None:
        super().__init__(player)
        self.animal = animal

    def drop(self, at: Position) -> Drop:
        plan = plan_placement(self.estate, self.content, self.animal.id, *at)
        return _of_animal(
            self.player,
            plan,
            lambda copy: replace(plan, animal=copy.animal(self.animal.id)).apply(copy),
        )

    def action(self, **fields: Any) -> Action:
        chosen, animal_id = self.player.selection, self.animal.id
        after = chosen.with_tool(Tool.MOVE) if chosen.arrange else chosen.instead(animal=animal_id)
        if chosen.mate:
            after = f"{reverse('bloodline', args=[animal_id])}?with={chosen.mate}#odds"
        return self.player.action(reverse("place", args=[animal_id]), next=after, **fields)


class MovingBuilding(Hand):
    wary = True

    def __init__(self, player: PageContext, building: BuildingState) -> None:
        super().__init__(player)
        self.building = building

    def drop(self, at: Position) -> Drop:
        plan = construction.plan_move(self.estate, self.content, self.building.id, *at)
        return Drop(
            at,
            [at],
            lambda copy: replace(plan, building=copy.building(self.building.id)).apply(copy),
            occupant_portrait(self.content, self.building).href,
        )

    def action(self, **fields: Any) -> Action:
        url = reverse("move_building", args=[self.building.id])
        after = self.player.selection.instead(building=self.building.id)
        return self.player.action(url, next=after, **fields)


class Rearranging(Hand):
    label = gettext_lazy("Move here")

    def __init__(self, player: PageContext, mover: Occupant) -> None:
        super().__init__(player)
        self.piece, self.mover, self._occupants = piece_of(mover), mover, self.estate.occupants()

    def drop(self, at: Position) -> Drop:
        mover, plan = self.mover, arranging.plan_move_of(self.estate, self.content, self.mover, at)
        other = self._occupants[plan.end] if plan.swaps else None
        if isinstance(mover, AnimalState):
            placement = plan_placement(self._without(other), self.content, mover.id, *plan.end)
            drop = _of_animal(self.player, placement, plan.apply)
        else:
            drop = Drop(at, [at], plan.apply, occupant_portrait(self.content, mover).href)
        if other is None:
            return drop
        swap = _("It swaps places with: {other}.").format(other=occupant_title(self.content, other))
        return replace(drop, swaps=True, mate=False, notes=[swap, *drop.notes])

    def action(self, **fields: Any) -> Action:
        chosen, mover = self.player.selection, self.mover
        moves = (*chosen.moves, Move(self.piece, mover.id, mover.footprint[0]))
        return self.player.action(
            reverse("rearrange"),
            piece=self.piece,
            piece_id=mover.id,
            next=chosen.with_tool(Tool.MOVE, moves=moves),
            **fields,
        )

    def _without(self, other: Occupant | None) -> Estate:
        estate = self.estate
        return replace(
            estate,
            animals=[each for each in estate.animals if each is not other],
            buildings=[each for each in estate.buildings if each is not other],
            decorations=[each for each in estate.decorations if each is not other],
        )


class _Paying(Hand):
    """It shows its places and their worth to a player who cannot pay yet."""

    @cached_property
    def _rich(self) -> Estate:
        return Trial(self.estate, self.content).estate

    @property
    def _paid(self) -> int:
        return self.price if self.price <= self.estate.zoo.coins else 0

    def _obstacle(self) -> Refusal | None:
        return attempt(purse.require_coins, self.estate, self.price)

    def _action(self, route: str, **fields: Any) -> Action:
        after = self.player.selection.but(to=None)
        return self.player.action(
            reverse(route), self._obstacle(), self.price, next=after, **fields
        )


class Decorating(_Paying):
    def __init__(self, player: PageContext, kind: DecorationKind) -> None:
        super().__init__(player)
        self.kind, self.price = kind, kind.price
        self._rich.zoo.unlocked_decorations = [kind.key]

    def drop(self, at: Position) -> Drop:
        plan = decorating.plan_decoration(self._rich, self.content, self.kind.key, *at)
        ghost = art.portrait(self.content, self.kind.sprite).href
        notes = [words] if (words := self._why_useless(at)) else []
        return Drop(at, [at], replace(plan, price=self._paid).apply, ghost, notes=notes)

    def action(self, **fields: Any) -> Action:
        return self._action("decorate", kind=self.kind.key, **fields)

    def _why_useless(self, at: Position) -> str:
        layout, key = self.player.layout, self.kind.key
        if self.kind.role == Role.AMENITY:
            if layout.walks.walkways.isdisjoint(edge for edge, _beyond in edges_of(at)):
                return _("No walkway passes here, so visitors cannot use it.")
        elif self.kind.role == Role.ENRICHMENT:
            exhibit = layout.exhibits.get(layout.habitat_at[at].id)
            animals = exhibit.animals if exhibit else []
            fans = [each for each in animals if key in needs_of(self.content, each.species).liked]
            if not (exhibit and fans):
                return _("No animal in this habitat likes it.")
            if key in exhibit.conditions.enrichment:
                return _("This habitat has one already.")
            if all(layout.residents[each.serial].parts.enrichment >= 1 for each in fans):
                return _("The animals that like it have enough enrichment.")
        return ""

    def _obstacle(self) -> Refusal | None:
        return why_not(decorating.require_unlocked, self.estate, self.kind) or super()._obstacle()


class Landscaping(_Paying):
    label = gettext_lazy("Change the biome")

    def __init__(self, player: PageContext, biome: Biome, reach: int) -> None:
        super().__init__(player)
        self.biome, self.reach = biome, reach
        self.price = self.content.one(LandTuning).biome_price

    def drop(self, at: Position) -> Drop:
        plan = land.plan_biome_change(self._rich, self.content, *at, self.biome.key, self.reach)
        square = block(*at, self.reach + 1, self.reach + 1)
        cells = [each for each in square if each in self.estate.cells]
        return Drop(at, cells, replace(plan, price=self._paid).apply, ground=plan.cells[0])

    def action(self, **fields: Any) -> Action:
        return self._action("biome", biome=self.biome.key, reach=self.reach, **fields)


class BuyingLand(_Paying):
    label = gettext_lazy("Buy this cell")

    def __init__(self, player: PageContext) -> None:
        super().__init__(player)
        self.price = land.cell_price(self.estate, self.content)

    def places(self) -> Iterable[Position]:
        return [(cell.x, cell.y) for cell in land.cells_on_sale(self.estate, self.content)]

    def drop(self, at: Position) -> Drop:
        plan = land.plan_cell_purchase(self._rich, self.content, *at)
        return Drop(at, [at], replace(plan, price=self._paid).apply, ground=plan.cells[0])

    def action(self, **fields: Any) -> Action:
        return self._action("buy_cell", **fields)


def _of_animal(player: PageContext, plan: Placement, change: Callable[[Estate], object]) -> Drop:
    there, own = plan.there, player.estate.pair_of(plan.animal)
    mates = [mate for mate in plan.mates if player.estate.pair_of(mate) in (None, own)]
    good = grade(plan.comfort) == "good"
    return Drop(
        there.footprint[0],
        there.footprint,
        change,
        art.animal_portrait(player.content, there, facing(there)).href,
        grade="bad" if plan.harmful else grade(plan.comfort),
        mate=bool(mates),
        praise=[
            _("A good place.") if good else _("A poor place: safe, but bad for breeding."),
            *(_("Next to {name}, a mate.").format(name=mate.name) for mate in mates[:1]),
        ],
        notes=list(_warnings(plan)),
        warned=frozenset(
            {(plan.animal.serial, cause) for cause in plan.dangers}
            | {(prey.serial, Cause.PREDATOR) for prey in plan.prey}
        ),
    )


def _warnings(plan: Placement) -> Iterator[str]:
    if Cause.BIOME in plan.dangers:
        yield _("It cannot live on this biome.")
    if Cause.TEMPERATURE in plan.dangers:
        temperature = degrees(plan.comfort.temperature)
        yield _("It cannot live at {temperature}.").format(temperature=temperature)
    if Cause.PREDATOR in plan.dangers:
        yield _("A predator next door would kill it.")
    if Cause.ALONE in plan.dangers:
        yield _("It will need another animal nearby.")
    yield from (_("It would kill {name}.").format(name=prey.name) for prey in plan.prey)
