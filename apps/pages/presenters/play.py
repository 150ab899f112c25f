"""One player's view of the game at one moment, which every presenter starts from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, TypeVar

from apps.cities.queries import Catchment, next_sky
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal, attempt
from apps.game.queries.advice import catchment_of
from apps.game.wording import explain
from apps.pages.selection import Selection
from apps.trade.models import Delivery, Lot
from apps.trade.queries.lots import live_lots_of
from apps.trade.queries.roads import deliveries_to
from apps.world.models import World
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.rules.costs import FREE, Cost
from apps.zoo.rules.harms import Foresight
from apps.zoo.rules.state import BuildingState, Estate

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Action:
    """A form to post, for `{% action_button %}`. With a `reason`, it is greyed out.

    `price` is written on the button. `cost` is sent with the form, as the most that it may take.
    """

    url: str
    fields: Mapping[str, Any]
    price: int | None = None
    reason: str = ""
    cost: Cost = FREE


@dataclass(frozen=True)
class Play:
    zoo: Zoo
    tick: int
    version: str
    content: Catalogue
    estate: Estate
    selection: Selection
    seed: int

    @property
    def world(self) -> World:
        """The seed and the tick, without another query."""
        return World(seed=self.seed, tick=self.tick)

    @cached_property
    def sky(self) -> Sky:
        return Sky(self.content, self.seed, self.tick)

    @cached_property
    def next_sky(self) -> Sky:
        return next_sky(self.content, self.world)

    @cached_property
    def catchment(self) -> Catchment:
        return catchment_of(self.zoo, self.next_sky)

    @cached_property
    def foresight(self) -> Foresight:
        return Foresight(self.estate, self.content)

    @cached_property
    def deliveries(self) -> dict[int, Delivery]:
        """By animal id."""
        return {delivery.animal_id: delivery for delivery in deliveries_to(self.zoo.pk)}

    @cached_property
    def lots(self) -> dict[int, Lot]:
        """The zoo's live ones, by animal id."""
        if not any(animal.listed for animal in self.estate.animals):
            return {}
        return {lot.animal_id: lot for lot in live_lots_of(self.zoo.pk)}

    def attempt(
        self,
        plan: Callable[Concatenate[Estate, Catalogue, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T | Refusal:
        return attempt(plan, self.estate, self.content, *args, **kwargs)

    def action(
        self,
        url: str,
        outcome: object = None,
        price: int | None = None,
        *,
        cost: Cost | None = None,
        **fields: Any,
    ) -> Action:
        """`outcome` is a plan or its refusal. A refusal has no price, so one can be given.

        Give the `cost` if it is not the price: for a reward, or for research points.
        """
        reason = explain(outcome, self.content) if isinstance(outcome, Refusal) else ""
        return Action(url, fields, price, reason, cost or Cost(price or 0))

    def sale(self, url: str, outcome: object, price: int, **fields: Any) -> Action:
        """An action that pays the price on its button."""
        return self.action(url, outcome, price, cost=Cost(-price), **fields)

    def best_building(self, kind: str) -> BuildingState | None:
        of_kind = (each for each in self.estate.buildings if each.kind == kind)
        return max(of_kind, key=lambda each: each.level, default=None)

    def building_url(self, kind: str) -> str:
        building = self.best_building(kind)
        return self.selection.instead(building=building and building.id)
