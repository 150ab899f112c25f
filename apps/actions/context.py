"""What one player's page or API answer is made from."""

from collections.abc import Callable
from functools import cached_property
from typing import Concatenate, ParamSpec, TypeVar

from apps.adviser.queries import catchment_of
from apps.cities.queries import Catchment, next_sky
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.rules.refusals import Refusal, attempt
from apps.neighbours.breeders import Breeder, breeders_of
from apps.trade.models import Delivery, Lot
from apps.trade.queries.gains import fair_prices, gains_of
from apps.trade.queries.lots import live_lots_of
from apps.trade.queries.reach import Reach
from apps.trade.queries.roads import deliveries_to, roads_to
from apps.trade.rules.gains import FairPrices, Gains
from apps.trade.rules.trucks import Road
from apps.world.models import World
from apps.world.queries import the_world
from apps.world.rules.geometry import Spot
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.harms import Foresight
from apps.zoo.rules.state import Estate

P = ParamSpec("P")
T = TypeVar("T")

_live_lots_of = prepared(live_lots_of)


class PlayerContext:
    """Each part is read once, when it is first needed."""

    def __init__(self, zoo: Zoo) -> None:
        self.zoo = zoo
        self._fair_prices: dict[int, FairPrices | None] = {}

    @cached_property
    def estate(self) -> Estate:
        return estate_of(self.zoo.pk)

    @cached_property
    def content(self) -> Catalogue:
        return live_content()

    @cached_property
    def world(self) -> World:
        return the_world()

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def seed(self) -> int:
        return self.world.seed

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
    def road_from(self) -> Callable[[Spot], Road]:
        return roads_to(self.zoo, self.content, self.seed)

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.zoo, self.content)

    @cached_property
    def gains(self) -> Gains:
        return gains_of(self.zoo.pk, self.content, self.tick)

    @cached_property
    def layout(self) -> Layout:
        return survey(self.estate, self.content)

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
        return {lot.animal_id: lot for lot in _live_lots_of(self.zoo.pk)}

    @cached_property
    def breeders(self) -> dict[int, Breeder]:
        """By animal id, for those that were born in a zoo."""
        return breeders_of(self.zoo, self.content, self.estate.animals)

    def fair_prices(self, lot: Lot) -> FairPrices | None:
        """What the limit on gains lets this player bid."""
        if lot.pk not in self._fair_prices:
            self._fair_prices[lot.pk] = fair_prices(
                lot.seller, self.zoo, lot.reference, self.content, self.tick, but_lot=lot.pk
            )
        return self._fair_prices[lot.pk]

    def attempt(
        self,
        plan: Callable[Concatenate[Estate, Catalogue, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T | Refusal:
        return attempt(plan, self.estate, self.content, *args, **kwargs)
