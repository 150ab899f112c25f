"""What a bot knows: no more than a player would read on the pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from apps.bots.rules.content import BotTuning, Strategy
from apps.content.rules.catalogue import Catalogue
from apps.trade.rules.labs import Shelf
from apps.trade.rules.lots import LotState
from apps.trade.rules.prices import References
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts


@dataclass(frozen=True, slots=True)
class Notice:
    """The public face of another zoo's lot. `last_paid` is set if it changed hands lately."""

    lot_id: int
    seed: str
    species: str
    origin: str
    least_bid: int
    ceiling: int
    last_paid: int | None


@dataclass(frozen=True)
class Outlook:
    estate: Estate
    content: Catalogue
    tick: int
    strategy: Strategy
    home_biome: str
    references: References
    notices: Sequence[Notice]
    # The species of each lot that it leads.
    leading: Sequence[str]
    own_lots: Sequence[LotState] = ()
    shelves: Sequence[Shelf] = ()

    @property
    def tuning(self) -> BotTuning:
        return self.content.one(BotTuning)

    @cached_property
    def kept(self) -> list[AnimalState]:
        """On the ground, or on their way to it."""
        return [each for each in self.estate.animals if each.state != Whereabouts.FOR_SALE]

    def herd_of(self, species: str) -> list[AnimalState]:
        return [animal for animal in self.kept if animal.species == species]

    def species(self, key: str) -> Species:
        return self.content.get(Species, key)
