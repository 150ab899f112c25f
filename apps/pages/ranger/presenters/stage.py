"""The island on which a battle is fought, in its zone's biome."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.avatars import avatar_sprite
from apps.expeditions.rules.content import Enemy
from apps.expeditions.rules.zones import Area
from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON
from apps.pages.drawing import art
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.figures import WILD, Figure, scenery
from apps.pages.drawing.island import island
from apps.pages.drawing.picture import Picture
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, CellState, Estate, ZooState
from apps.zoo.rules.tuning import StartTuning

_VIEW_BOX, _FONT_SIZE = "-134 -16 268 184", "7"
_CELLS = [(x, y) for x, y in product(range(1, 6), repeat=2) if abs(x - y) < 4 and 2 < x + y < 10]
_CLEARING = {(2, 3), (2, 4), (3, 2), (3, 3), (3, 4), (4, 2), (4, 3), (4, 4), (4, 1), (5, 3), (2, 5)}
_LANDMARK, _RANGER, _RESCUED = (0.75, 1.6), (1.65, 3.6), (3.4, 2.7)
# By the size of the band.
_ENEMIES = (
    [(3.8, 2.0)],
    [(2.6, 1.7), (4.4, 2.1)],
    [(2.4, 1.7), (3.65, 0.75), (4.4, 2.8)],
)
_FIGHTER_SCALE, _ELBOW_ROOM = 1.25, 1.15


@dataclass(frozen=True)
class Stage:
    """Each figure comes with its fighter's place in the battle, or None."""

    picture: Picture
    cast: list[tuple[Figure, int | None]]


def stage_of(
    content: Catalogue,
    area: Area,
    avatar: str,
    enemies: Sequence[str] = (),
    rescued: AnimalState | None = None,
) -> Stage:
    def stand(
        kind: str, key: str, at: tuple[float, float], facing: int, scale: float, coat: str = COMMON
    ) -> Figure:
        sprite = content.get(Sprite, key)
        href = art.href(content, sprite, facing, coat)
        return Figure(f"{kind}-{key}", kind, Plot.around(*at, 0.25), sprite, href, scale)

    fighters = [stand("fighter", avatar_sprite(content, avatar), _RANGER, 0, _FIGHTER_SCALE)]
    fighters += [
        stand("fighter", content.get(Enemy, key).sprite, at, art.FACING_US, _FIGHTER_SCALE)
        for key, at in zip(enemies, _ENEMIES[len(enemies) - 1], strict=False)
    ]
    others = [stand("landmark", area.kind.sprite, _LANDMARK, 0, 1.2)]
    if rescued:
        species = content.get(Species, rescued.species)
        scale = _FIGHTER_SCALE * effects.size(content, rescued) / max(species.width, species.depth)
        others.append(
            stand("rescued", species.sprite, _RESCUED, art.FACING_US, scale, rescued.coat)
        )
    land = _land(content, area)
    rim = replace(land, cells={at: c for at, c in land.cells.items() if at not in _CLEARING})
    others += [
        plant
        for plant in scenery(rim, content, fighters, planting=WILD)
        if all(math.dist(plant.plot.middle, each.plot.middle) > _ELBOW_ROOM for each in fighters)
    ]
    cast: list[tuple[Figure, int | None]] = [(figure, at) for at, figure in enumerate(fighters)]
    cast += [(figure, None) for figure in others]
    cast.sort(key=lambda each: sum(each[0].plot.middle))
    return Stage(Picture(_VIEW_BOX, _FONT_SIZE, island(land, content, False), others), cast)


def _land(content: Catalogue, area: Area) -> Estate:
    """Nobody fights afloat: in a zone of water, the clearing is an islet."""
    dry = content.one(StartTuning).main_biome
    biome = content.get(Biome, area.kind.biomes[0].biome if area.kind.biomes else dry)
    land = Estate(ZooState(0, 0, f"zone {area.site_id}"))
    for x, y in _CELLS:
        ground = dry if biome.water and (x, y) in _CLEARING else biome.key
        land.cells[x, y] = CellState(0, 0, x, y, ground, 0)
    return land
