"""An imaginary zoo for the front page, made of whatever content is published."""

from apps.content.rules.catalogue import Catalogue
from apps.pages.drawing.picture import Picture, picture
from apps.world.rules.content import Biome
from apps.zoo.rules import lodging
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.state import BuildingState, CellState, Estate, Source, Whereabouts, ZooState
from apps.zoo.rules.tuning import StartTuning

_GROUND = ("pppppp", "ffpsss", "ffpsss", "ttwwps", "ttwwpp")
_BIOMES = {"p": "prairie", "f": "forest", "s": "savanna", "t": "tundra", "w": "fresh_water"}
_BUILDINGS = (Kind.RESEARCH, 1, 5), (Kind.TICKET_OFFICE, 2, 4), (Kind.GIFT_SHOP, 3, 3)
_ANIMALS = {
    (5, 1): "giraffe",
    (2, 3): "panda",
    (5, 2): "elephant",
    (4, 3): "zebra",
    (6, 5): "lion",
    (1, 5): "penguin",
    (2, 5): "penguin",
    (3, 4): "flamingo",
    (4, 5): "duck",
}
_VISITORS = 14


def showcase(content: Catalogue) -> Picture:
    estate, start = (
        Estate(ZooState(0, 0, "showcase", leaving=[_VISITORS])),
        content.one(StartTuning),
    )
    for y, row in enumerate(_GROUND, start=1):
        for x, letter in enumerate(row, start=1):
            biome = _BIOMES[letter] if _BIOMES[letter] in content.table(Biome) else start.main_biome
            estate.cells[x, y] = CellState(0, 0, x, y, biome, 0)
    estate.buildings = [BuildingState(x, 0, kind, x, 1, level) for kind, x, level in _BUILDINGS]
    for (x, y), key in _ANIMALS.items():
        if species := content.table(Species).get(key):
            animal = lodging.add_animal(estate, content, key, Source.LAB, Whereabouts.PLACED)
            animal.id, animal.x, animal.y = animal.serial, x, y
            animal.width, animal.depth = species.width, species.depth
            # Designers may have made the species too big for its place.
            if not estate.cells.keys() >= set(animal.footprint):
                estate.animals.remove(animal)
    return picture(estate, content)
