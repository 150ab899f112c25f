"""Species, buildings and dangers, as published. The models say what each number means."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue, Spec
from apps.core.rules.text import Text, gettext_noop

TOP_LEVEL = 7
LEVELS = range(1, TOP_LEVEL + 1)


class Kind(StrEnum):
    RESEARCH = "research"
    TICKET_OFFICE = "ticket_office"
    GIFT_SHOP = "gift_shop"
    NURSERY = "nursery"
    FOOD = "food"
    RECEPTION = "reception"
    TRUCK = "truck"
    BIOME_WORKSHOP = "biome_workshop"
    CLIMATE_STATION = "climate_station"


class Cause(StrEnum):
    ALONE = "alone"
    NOT_VISITED = "not_visited"
    HUNGER = "hunger"
    PREDATOR = "predator"
    RESEARCH = "research"
    TEMPERATURE = "temperature"
    BIOME = "biome"
    BABY_NOT_PLACED = "baby_not_placed"
    ADULT_NOT_PLACED = "adult_not_placed"
    BABY_UNSOLD = "baby_unsold"
    NOT_TAKEN_BACK = "not_taken_back"


@dataclass(frozen=True)
class BiomeScore:
    biome: str
    breeding: float
    survival: float


@dataclass(frozen=True, kw_only=True)
class Species(Spec):
    table = "species"

    name: Text
    description: Text
    sprite: str
    level: int
    width: int
    depth: int
    predator: bool
    appeal: float
    price: int
    rations: float
    coldest: int
    ideal_temperature: int
    hottest: int
    habitats: tuple[BiomeScore, ...]
    growth_ticks: int
    reception_ticks: int
    breeding_ticks: int

    def habitat(self, biome: str) -> BiomeScore:
        """A biome that the species does not list scores nothing."""
        for each in self.habitats:
            if each.biome == biome:
                return each
        return BiomeScore(biome, 0, 0)

    def faults(self) -> Iterator[tuple[str, str]]:
        if not self.coldest <= self.ideal_temperature <= self.hottest:
            message = gettext_noop("The ideal must lie between the coldest and the hottest.")
            yield "ideal_temperature", message


@dataclass(frozen=True, kw_only=True)
class BuildingKind(Spec):
    table = "buildings"
    fixed_keys = tuple(Kind)

    name: Text
    description: Text
    capacity: int
    upkeep: float
    price_factor: float


@dataclass(frozen=True, kw_only=True)
class BuildingLevel(Spec):
    table = "building_levels"
    fixed_keys = tuple(f"{kind}_{level}" for kind in Kind for level in LEVELS)

    building: str
    level: int
    sprite: str
    price: int
    research_points: int = 0
    speed: float = 1
    breeding_bonus: float = 0
    score_wear: float = 0
    reach: int = 0
    temperature_precision: int = 1
    food_saving: float = 0
    danger_delay: float = 0


_SHAPER_EFFECTS = (
    "reach",
    "temperature_precision",
    "breeding_bonus",
    "food_saving",
    "danger_delay",
)

# The columns of a level that the rules read, for each kind of building.
LEVEL_EFFECTS: dict[str, tuple[str, ...]] = {
    Kind.RESEARCH: ("research_points",),
    Kind.TICKET_OFFICE: (),
    Kind.GIFT_SHOP: (),
    Kind.NURSERY: ("speed", "breeding_bonus"),
    Kind.FOOD: ("breeding_bonus",),
    Kind.RECEPTION: ("speed",),
    Kind.TRUCK: ("speed", "score_wear"),
    Kind.BIOME_WORKSHOP: _SHAPER_EFFECTS,
    Kind.CLIMATE_STATION: _SHAPER_EFFECTS,
}
SHAPERS = (Kind.BIOME_WORKSHOP, Kind.CLIMATE_STATION)


def building_level(content: Catalogue, kind: str, level: int) -> BuildingLevel:
    return content.get(BuildingLevel, f"{kind}_{level}")


@dataclass(frozen=True, kw_only=True)
class Danger(Spec):
    table = "dangers"
    fixed_keys = tuple(Cause)

    name: Text
    remedy: Text
    ticks: int
