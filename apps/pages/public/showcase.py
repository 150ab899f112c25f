"""An imaginary zoo for the front page, made of whatever content is published."""

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.pages.drawing.picture import Picture, picture
from apps.world.rules.content import Biome
from apps.zoo.rules import grid, lodging
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.habitats.regions import habitats_of, remember
from apps.zoo.rules.state import (
    BuildingState,
    CellState,
    DecorationState,
    Estate,
    Source,
    Whereabouts,
    ZooState,
    block,
)
from apps.zoo.rules.tuning import StartTuning

_GROUND = (
    "ppppssss",
    "fffpssss",
    "fffpssss",
    "fffpppww",
    "tttpppww",
    "tttwwwww",
)
_BIOMES = {"p": "prairie", "f": "forest", "s": "savanna", "t": "tundra", "w": "fresh_water"}
_BUILDINGS = (Kind.RESEARCH, 1, 5), (Kind.TICKET_OFFICE, 2, 4), (Kind.GIFT_SHOP, 3, 3)
_ANIMALS = {
    (6, 1): "giraffe",
    (7, 1): "elephant",
    (5, 2): "zebra",
    (6, 3): "zebra",
    (1, 3): "panda",
    (3, 3): "panda",
    (1, 6): "penguin",
    (2, 6): "penguin",
    (6, 5): "sheep",
    (4, 5): "rabbit",
    (8, 4): "flamingo",
    (8, 5): "flamingo",
    (4, 6): "duck",
    (6, 6): "duck",
}
_DECORATIONS = {
    (4, 1): "ice_cream_cart",
    (4, 2): "drinking_fountain",
    (4, 3): "bench",
    (8, 3): "hay_feeder",
    (1, 4): "bamboo_stand",
    (1, 5): "ice_slide",
    (5, 4): "vegetable_patch",
    (8, 6): "nesting_raft",
}
# The habitats of these cells are named after their biomes.
_SIGNS = (5, 1), (1, 6)
_VISITORS = 24


@cached_in_catalogue(maxsize=8)
def showcase(content: Catalogue, language: str) -> Picture:
    estate = Estate(ZooState(0, 0, "showcase", leaving=[_VISITORS]))
    usual = content.one(StartTuning).main_biome
    for y, row in enumerate(_GROUND, start=1):
        for x, letter in enumerate(row, start=1):
            biome = _BIOMES[letter] if _BIOMES[letter] in content.table(Biome) else usual
            estate.cells[x, y] = CellState(0, 0, x, y, biome, 0)
    estate.buildings = [BuildingState(x, 0, kind, x, 1, level) for kind, x, level in _BUILDINGS]
    estate.decorations = [
        DecorationState(number, 0, key, *at)
        for number, (at, key) in enumerate(_DECORATIONS.items())
        if key in content.table(DecorationKind)
    ]
    _add_animals(estate, content)
    remember(estate, habitats_of(estate))
    for signed in (estate.cells[at] for at in _SIGNS):
        for cell in estate.cells.values():
            if cell.habitat == signed.habitat:
                cell.habitat_name = content.get(Biome, cell.biome).name.in_language(language)
    return picture(estate, content)


def _add_animals(estate: Estate, content: Catalogue) -> None:
    for (x, y), key in _ANIMALS.items():
        species = content.table(Species).get(key)
        # Designers may have made the species too big for its place.
        if species and grid.free_cells(estate) >= set(block(x, y, species.width, species.depth)):
            animal = lodging.add_animal(estate, content, key, Source.LAB, Whereabouts.PLACED)
            animal.id, animal.x, animal.y = animal.serial, x, y
            animal.width, animal.depth = species.width, species.depth
