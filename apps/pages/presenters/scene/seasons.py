"""Buildings and scenery in the light of the moment. Animals keep their colours, to stand out."""

from collections.abc import Iterator
from dataclasses import replace

from apps.content.rules.catalogue import Catalogue
from apps.pages.presenters import art
from apps.pages.rules.light import Light
from apps.sprites.rules import drawing
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.content import Biome
from apps.world.rules.weather import Sky
from apps.zoo.rules.content import BuildingLevel

LAMP_POST = "lamp_post"


def light_of(sky: Sky) -> Light:
    return Light(sky.date.season, sky.is_night)


def href(content: Catalogue, sprite: Sprite, light: Light | None) -> str:
    if light is None:
        return art.href(content, sprite)
    return f"{sheet_in(content, light).url}#{drawing.symbol_id(sprite)}"


def sheet_in(content: Catalogue, light: Light) -> art.Sheet:
    sheets = content.derived(_sheets)
    if light not in sheets:
        svg = drawing.sheet(_fixtures(content, light), light)
        hour = "night" if light.night else "day"
        sheets[light] = art.sheet_named("scenery", svg, light.season.key, hour)
    return sheets[light]


def _sheets(content: Catalogue) -> dict[Light, art.Sheet]:
    return {}


def _fixtures(content: Catalogue, light: Light) -> Iterator[Sprite]:
    built = {LAMP_POST, *(level.sprite for level in content.table(BuildingLevel).values())}
    grown = {plant.sprite for biome in content.table(Biome).values() for plant in biome.scenery}
    for key, sprite in content.table(Sprite).items():
        if key in built:
            yield sprite
        elif key in grown:
            boxes = (replace(box, colour=light.foliage(box.colour)) for box in sprite.boxes)
            yield replace(sprite, boxes=tuple(boxes))
