"""What a zoo's buildings add up to: units add, speed and quality follow the highest level."""

from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules.content import SHAPERS, TOP_LEVEL, BuildingKind, BuildingLevel, building_level
from apps.zoo.rules.state import BuildingState, Estate


def units(estate: Estate, kind: str) -> int:
    return sum(building.level for building in estate.buildings if building.kind == kind)


def capacity(estate: Estate, content: Catalogue, kind: str) -> int:
    return units(estate, kind) * content.get(BuildingKind, kind).capacity


def highest_level(estate: Estate, kind: str) -> int:
    highest = 0
    for each in estate.buildings:
        if each.kind == kind and each.level > highest:
            highest = each.level
    return highest


def next_to_upgrade(estate: Estate, kind: str) -> BuildingState | None:
    """The highest that can still rise, since quality follows the highest level."""
    growing = (each for each in estate.buildings if each.kind == kind and each.level < TOP_LEVEL)
    return max(growing, key=lambda each: each.level, default=None)


def best(estate: Estate, content: Catalogue, kind: str) -> BuildingLevel:
    """The effects of a kind that every zoo has."""
    return building_level(content, kind, highest_level(estate, kind))


def shapers(estate: Estate, content: Catalogue) -> list[BuildingLevel]:
    """The effects of the biome workshop and the climate station, where they are built."""
    return [best(estate, content, kind) for kind in SHAPERS if highest_level(estate, kind)]


def hourly_upkeep(estate: Estate, content: Catalogue) -> float:
    return sum(
        each.level * content.get(BuildingKind, each.kind).upkeep for each in estate.buildings
    )
