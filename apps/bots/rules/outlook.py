"""What a bot knows: no more than a player would read on the pages."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from apps.bots.rules.content import BotTuning, Strategy
from apps.content.rules.catalogue import Catalogue
from apps.trade.rules.labs import Shelf
from apps.trade.rules.prices import References
from apps.zoo.rules import grid
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Position, Whereabouts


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

    @property
    def tuning(self) -> BotTuning:
        return self.habits or self.content.one(BotTuning)

    @cached_property
    def kept(self) -> list[AnimalState]:
        """On the ground, or on their way to it."""
        return [each for each in self.estate.animals if each.state != Whereabouts.FOR_SALE]

    @cached_property
    def free_cells(self) -> set[Position]:
        return grid.free_cells(self.estate)

    @cached_property
    def on_offer(self) -> set[str]:
        """The species in its sale slots."""
        return {animal.species for animal in self.estate.animals_in(Whereabouts.FOR_SALE)}

    @cached_property
    def keepsakes(self) -> set[str]:
        """One pair of each level that it has outgrown, so that smaller zoos find lots to buy."""
        herds = Counter(animal.species for animal in self.kept)
        pairs = sorted(key for key, count in herds.items() if count > 1 and self.has_outgrown(key))
        return set({self.species(key).level: key for key in sorted(pairs, key=self.worth)}.values())

    def herd_size(self, species: str) -> int:
        return 2 if self.has_outgrown(species) else self.strategy.herd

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
