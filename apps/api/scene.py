from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.trade.queries.roads import roads_to
from apps.trade.rules.trucks import Road
from apps.world.models import World
from apps.world.queries import the_world
from apps.world.rules.geometry import Spot
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import Estate


@dataclass
class Scene:
    """What one answer is made from, each part read when first needed."""

    zoo: Zoo

    @cached_property
    def content(self) -> Catalogue:
        return live_content()

    @cached_property
    def world(self) -> World:
        return the_world()

    @cached_property
    def sky(self) -> Sky:
        return Sky(self.content, self.world.seed, self.world.tick)

    @cached_property
    def road_from(self) -> Callable[[Spot], Road]:
        return roads_to(self.zoo, self.content, self.world.seed)

    @cached_property
    def estate(self) -> Estate:
        return estate_of(self.zoo.pk)
