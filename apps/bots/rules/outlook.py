"""What a bot knows: no more than a player would read on the pages."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar

from apps.bots.rules.ads_in_view import AdInView, is_worth_breeding_for
from apps.bots.rules.content import AdHabits, BotTuning, LayoutTuning, Strategy
from apps.bots.rules.paddocks import Paddock, plan_paddocks
from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.odds import Known, known_of
from apps.genetics.rules.pedigree import Ancestor, Pedigree, Tree, tree_of
from apps.genetics.rules.traits import AVERAGE_STARS, Traits
from apps.trade.rules.ads import AdState
from apps.trade.rules.labs import Shelf
from apps.trade.rules.prices import References
from apps.zoo.rules import grid, scores
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import needs_of
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.state import AnimalState, Estate, Position, Source, Whereabouts

T = TypeVar("T")
_PLAIN = known_of(Genome(), tested=False)


@dataclass(frozen=True, slots=True)
class LotInView:
    """The public face of another zoo's lot.

    `least_paid` is set if the animal changed hands lately. A lot is `overlooked` if it is a
    player's, has no bid, and its animal has never been sold.
    """

    lot_id: int
    seed: str
    species: str
    origin: str
    least_bid: int
    ceiling: int
    buy_now: int | None = None
    least_paid: int | None = None
    overlooked: bool = False
    first_zoo_id: int | None = None
    known: Known = _PLAIN
    stars: int = AVERAGE_STARS
    inbreeding: float = 0
    tag: str = ""
    pedigree: Pedigree = field(default_factory=dict, hash=False)

    @property
    def coat(self) -> str:
        return self.known.coat

    @property
    def traits(self) -> Traits:
        return self.known.traits

    @property
    def family_tree(self) -> Tree:
        itself = Ancestor(self.tag, "", self.coat, self.stars, self.inbreeding)
        return tree_of(itself, self.pedigree)


class Market(NamedTuple):
    city_id: int
    ration_price: float


@dataclass(frozen=True)
class Outlook:
    estate: Estate
    content: Catalogue
    tick: int
    strategy: Strategy
    home_biome: str
    references: References
    notices: Sequence[LotInView]
    # The species of each lot that it leads.
    leading: Sequence[str]
    shelves: Sequence[Shelf] = ()
    # In place of the bots' settings, for a scripted player.
    habits: BotTuning | None = None
    # In place of a bot's keepsakes, likewise.
    pets: set[str] | None = None
    # Its own are among them.
    ads: Sequence[AdInView] = ()
    # The animals of its own lots on which a bid stands.
    spoken_for: Collection[int] = ()
    # The cheapest in view, looked up only when its food runs short.
    market: Market | None = None
    conclusions: dict[object, Any] = field(default_factory=dict, init=False, compare=False)

    @property
    def tuning(self) -> BotTuning:
        return self.habits or self.content.one(BotTuning)

    @property
    def is_full(self) -> bool:
        zoo = self.estate.zoo
        return sum(zoo.leaving) >= zoo.visitor_places * self.content.one(BotTuning).full_house

    @cached_property
    def kept(self) -> list[AnimalState]:
        """On the ground, or on their way to it."""
        return [each for each in self.estate.animals if each.state != Whereabouts.FOR_SALE]

    @cached_property
    def coming(self) -> int:
        """How many of its purchases still need a place. Its own young are sold if there is none."""
        return sum(not each.footprint and each.source != Source.BORN for each in self.kept)

    @cached_property
    def free_cells(self) -> set[Position]:
        return grid.free_cells(self.estate)

    @cached_property
    def built_on(self) -> set[Position]:
        return {(building.x, building.y) for building in self.estate.buildings}

    @cached_property
    def layout(self) -> Layout:
        """The review that followed its last move may have done the work."""
        return self.estate.last_survey or survey(self.estate, self.content)

    @cached_property
    def attractiveness(self) -> float:
        return scores.attractiveness(self.estate, self.content, self.layout).score

    @cached_property
    def paddocks(self) -> list[Paddock]:
        """With room for whole pairs, but not for animals that it is about to sell."""
        if not self.content.one(LayoutTuning).works_a_turn:
            return []
        kept = Counter(animal.species for animal in self.kept)
        herds = {
            key: min(kept[key] + kept[key] % 2, self.herd_size(key))
            for key in sorted(kept, key=lambda key: (-self.worth(key), key))
        }
        return plan_paddocks(self.estate, self.content, herds)

    @cached_property
    def paddock_at(self) -> dict[Position, Paddock]:
        return {at: paddock for paddock in self.paddocks for at in paddock.cells}

    @cached_property
    def on_offer(self) -> set[str]:
        """The species in its sale slots."""
        return {animal.species for animal in self.estate.animals_in(Whereabouts.FOR_SALE)}

    @cached_property
    def own_ads(self) -> list[AdState]:
        return [each.ad for each in self.ads if each.ad.zoo_id == self.estate.zoo.id]

    @cached_property
    def ads_to_answer(self) -> list[AdInView]:
        habits = self.content.one(AdHabits)
        others = (each for each in self.ads if each.ad.zoo_id != self.estate.zoo.id)
        return [each for each in others if each.ticks_heeded(habits, self.tick) >= 0]

    @cached_property
    def taken_up(self) -> list[str]:
        """The species that it breeds for other zoos' ads, or means to."""
        secret = self.estate.zoo.secret
        wanted = (
            each.ad.species
            for each in self.ads_to_answer
            if is_worth_breeding_for(each, self.references, secret, self.tick)
        )
        return list(dict.fromkeys(wanted))

    @cached_property
    def keepsakes(self) -> set[str]:
        """One pair of each level that it has outgrown, so that smaller zoos find lots to buy.

        And whatever it has taken up for an ad.
        """
        if self.pets is not None:
            return self.pets
        herds = Counter(animal.species for animal in self.kept)
        pairs = sorted(key for key, count in herds.items() if count > 1 and self.has_outgrown(key))
        by_level = {self.species(key).level: key for key in sorted(pairs, key=self.worth)}
        return {*by_level.values(), *self.taken_up}

    def paddock_of(self, species: str) -> Paddock | None:
        return next((each for each in self.paddocks if species in each.species), None)

    def can_spare(self, price: int) -> bool:
        """For one step of works on its layout."""
        zoo, ticks = self.estate.zoo, self.content.one(LayoutTuning).works_ticks
        return price <= min(zoo.coins * self.tuning.pocket_money, zoo.hourly_takings * ticks)

    def herd_size(self, species: str) -> int:
        """A pair at least, and no more than the species likes."""
        most = max(2, needs_of(self.content, species).largest_group)
        return 2 if self.has_outgrown(species) else min(self.strategy.herd, most)

    def herd_of(self, species: str) -> list[AnimalState]:
        return [animal for animal in self.kept if animal.species == species]

    def species(self, key: str) -> Species:
        return self.content.get(Species, key)

    def fondness(self, species: Species) -> float:
        """1 for a stranger to its biome; more for a species that thrives there."""
        return 1 + (self.strategy.love_of_home - 1) * species.habitat(self.home_biome).breeding

    def has_outgrown(self, key: str) -> bool:
        behind = self.estate.zoo.research_level - self.species(key).level
        return behind >= self.tuning.outgrown_levels

    def worth(self, key: str) -> float:
        """What decides who keeps a cell."""
        species = self.species(key)
        return species.appeal * self.fondness(species)


def once_a_look(conclude: Callable[[Outlook], T]) -> Callable[[Outlook], T]:
    """A `cached_property` for the rules that this module cannot import."""

    @wraps(conclude)
    def remembered(outlook: Outlook) -> T:
        if conclude not in outlook.conclusions:
            outlook.conclusions[conclude] = conclude(outlook)
        conclusion: T = outlook.conclusions[conclude]
        return conclusion

    return remembered
