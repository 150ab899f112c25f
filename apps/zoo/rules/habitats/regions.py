"""Habitats: cells of one biome that touch by a side, and bear no building.

Nobody draws one. Each cell remembers the number and the name of the habitat that it was last in,
which is how a habitat keeps both while it grows, shrinks, splits and merges.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from operator import attrgetter

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.names import is_printable, is_visible, tidied
from apps.core.rules.refusals import NotFound, Refusal
from apps.zoo.rules.grid import sides_of
from apps.zoo.rules.messages import ZooRefusal
from apps.zoo.rules.state import Estate, Position

LONGEST_NAME = 24

Region = tuple[Position, ...]

_GROUND = attrgetter("biome", "habitat", "habitat_name")


@dataclass(frozen=True, slots=True)
class Habitat:
    """`id` is unique within its zoo. `name` is empty until the player gives one."""

    id: int
    name: str
    biome: str
    cells: Region


def habitats_of(estate: Estate) -> list[Habitat]:
    """In the order of their first cells."""
    built = frozenset((building.x, building.y) for building in estate.buildings)
    return list(_habitats(tuple(estate.cells), tuple(map(_GROUND, estate.cells.values())), built))


# Whoever weighs where to put an animal asks again for each place, on the same ground.
@lru_cache(maxsize=32)
def _habitats(
    cells: tuple[Position, ...],
    grounds: tuple[tuple[str, int, str], ...],
    built: frozenset[Position],
) -> list[Habitat]:
    """`grounds` has each cell's biome, and the number and the name that it remembers."""
    land = dict(zip(cells, grounds, strict=True))
    regions = _regions(tuple((at, land[at][0]) for at in sorted(cells) if at not in built))
    names = {number: name for _, number, name in grounds}
    heirlooms = _inherited([[land[at][1] for at in region] for region in regions])
    unused = (number for number in count(1) if number not in names)
    habitats = []
    for index, region in enumerate(regions):
        if claims := heirlooms.get(index):
            # Of two that merge, a named one outlives the other, or else the larger.
            _, number = max(claims, key=lambda claim: (bool(names[claim[1]]), claim[0]))
        else:
            number = next(unused)
        habitats.append(Habitat(number, names.get(number, ""), land[region[0]][0], region))
    return habitats


@lru_cache(maxsize=512)
def surround_of(region: Region) -> frozenset[Position]:
    """The cells that touch it by a side."""
    return frozenset(side for at in region for side in sides_of(at)).difference(region)


def remember(estate: Estate, habitats: list[Habitat]) -> None:
    home = {at: habitat for habitat in habitats for at in habitat.cells}
    for at, cell in estate.cells.items():
        habitat = home.get(at)
        cell.habitat, cell.habitat_name = (habitat.id, habitat.name) if habitat else (0, "")


@dataclass(frozen=True)
class Naming:
    habitats: list[Habitat]
    named: Habitat

    def apply(self, estate: Estate) -> Habitat:
        remember(estate, [*self.habitats, self.named])
        return self.named


def plan_naming(estate: Estate, content: Catalogue, habitat_id: int, name: str) -> Naming:
    """An empty name takes the sign down."""
    habitats = habitats_of(estate)
    habitat = next((each for each in habitats if each.id == habitat_id), None)
    if habitat is None:
        raise NotFound
    return Naming(habitats, Habitat(habitat.id, clean_name(name), habitat.biome, habitat.cells))


def clean_name(name: str) -> str:
    name = tidied(name)
    if len(name) > LONGEST_NAME or not is_printable(name) or (name and not is_visible(name)):
        raise Refusal(ZooRefusal.BAD_HABITAT_NAME, most=LONGEST_NAME)
    return name


def _inherited(remembered: list[list[int]]) -> dict[int, list[tuple[int, int]]]:
    """By region: how many cells it has of each former habitat that it has the most of."""
    overlaps = Counter(
        [(each, index) for index, region in enumerate(remembered) for each in region]
    )
    heirlooms, taken = defaultdict(list), {0}
    for (number, index), cells in overlaps.most_common():
        if number not in taken:
            taken.add(number)
            heirlooms[index].append((cells, number))
    return heirlooms


@lru_cache(maxsize=256)
def _regions(biomes: tuple[tuple[Position, str], ...]) -> tuple[Region, ...]:
    left, regions = dict(biomes), []
    for start, biome in biomes:
        if left.pop(start, None) is None:
            continue
        region = [start]
        for at in region:
            for side in sides_of(at):
                if left.get(side) == biome:
                    del left[side]
                    region.append(side)
        regions.append(tuple(sorted(region)))
    return tuple(regions)
