"""A new zoo, and the shelter that saves a ruined one."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.names import is_printable, is_visible, tidied
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.world.rules.content import Biome
from apps.zoo.rules import grid, lodging, purse
from apps.zoo.rules.messages import ZooEvent, ZooReason, ZooRefusal
from apps.zoo.rules.state import (
    AnimalState,
    BuildingState,
    CellState,
    Estate,
    Source,
    Whereabouts,
    ZooState,
    block,
)
from apps.zoo.rules.tuning import StartTuning

LONGEST_NAME = 40

# Digits are the start's three biomes. Each patch has room for a 2×2 animal.
_LAYOUTS = (
    ("000000", "110000", "110000", "110222", "100222"),
    ("000000", "000011", "000111", "222011", "222000"),
    ("000000", "100000", "111000", "111022", "110222"),
    ("000000", "000022", "000022", "111022", "111102"),
)


def clean_name(name: str) -> str:
    name = tidied(name)
    if len(name) > LONGEST_NAME or not (is_printable(name) and is_visible(name)):
        raise Refusal(ZooRefusal.BAD_ZOO_NAME, most=LONGEST_NAME)
    return name


_KEPT_ON_STARTING_OVER = (
    "id",
    "serial",
    "seed",
    "secret",
    "tenure",
    "clock",
    "last_tick",
    "seen_at",
    "actions_since_pruning",
    "coins",
    "research",
    "prestige",
    "drawing",
    "drawing_before",
    "animals_received",
    "map_level",
    "found_graveyard",
)


def lay_out(estate: Estate, content: Catalogue) -> None:
    purse.receive(estate, content.one(StartTuning).coins, ZooReason.FOUNDING)
    estate.record(ZooEvent.FOUNDED)
    furnish(estate, content)


def clear(estate: Estate) -> None:
    """Release the animals and raze the land. The day's income must have been booked."""
    for animal in list(estate.animals):
        lodging.send(estate, animal, Whereabouts.RELEASED)
    estate.buildings, estate.decorations, estate.cells, estate.studbook = [], [], {}, {}
    estate.zoo = ZooState(**{name: getattr(estate.zoo, name) for name in _KEPT_ON_STARTING_OVER})


def furnish(estate: Estate, content: Catalogue) -> None:
    zoo, start = estate.zoo, content.one(StartTuning)
    rng = seeded(zoo.seed, "layout")
    layout = rng.choice(_LAYOUTS)
    for x, y in block(1, 1, grid.LAUNCH_WIDTH, grid.LAUNCH_DEPTH):
        biome = content.get(Biome, start.biomes[int(layout[y - 1][x - 1])])
        spread = rng.randint(-start.temperature_spread, start.temperature_spread)
        estate.cells[x, y] = CellState(0, zoo.id, x, y, biome.key, biome.temperature + spread)
    for x, kind in enumerate(grid.LAUNCH_ROW, start=1):
        estate.buildings.append(BuildingState(0, zoo.id, kind, x, 1))
    zoo.sale_slots = start.sale_slots
    ShelterPair(content).apply(estate)


@dataclass(frozen=True)
class ShelterPair:
    content: Catalogue

    def apply(self, estate: Estate) -> list[AnimalState]:
        species = self.content.one(StartTuning).species
        estate.zoo.sheltered_at = estate.zoo.clock
        estate.record(ZooEvent.SHELTER_PAIR, species=species)
        return [
            lodging.add_animal(
                estate, self.content, species, Source.SHELTER, Whereabouts.RECEPTION, ready=True
            )
            for _ in range(2)
        ]


def plan_shelter_pair(estate: Estate, content: Catalogue) -> ShelterPair:
    """The wait keeps selling the shelter's gifts from being a living."""
    zoo, start = estate.zoo, content.one(StartTuning)
    if estate.animals or zoo.coins >= start.shelter_below_coins:
        raise Refusal(ZooRefusal.SHELTER_NOT_NEEDED, coins=start.shelter_below_coins)
    if (wait := zoo.sheltered_at + start.shelter_ticks - zoo.clock) > 0:
        raise Refusal(ZooRefusal.SHELTER_EMPTY, ticks=wait)
    return ShelterPair(content)
