"""Buildings and scenery in the light of the moment. Animals keep their colours, to stand out."""

from dataclasses import replace

from apps.content.rules.catalogue import Catalogue
from apps.pages.drawing import art
from apps.pages.drawing.light import Light
from apps.sprites.rules import drawing
from apps.sprites.rules.boxes import Sprite
from apps.world.rules.weather import Sky
from apps.zoo.rules.content import BuildingLevel
from apps.zoo.rules.habitats.content import DecorationKind

LAMP_POST = "lamp_post"


def light_of(sky: Sky) -> Light:
    return Light(sky.date.season, sky.is_night)


def href(content: Catalogue, sprite: Sprite, light: Light | None) -> str:
    if light is None:
        return art.href(content, sprite)
    return f"{sheet_in(content, sprite, light).url}#{drawing.symbol_id(sprite)}"


def sheet_in(content: Catalogue, sprite: Sprite, light: Light) -> art.Sheet:
    sheets, key = content.derived(_sheets), sprite.key
    if (key, light) not in sheets:
        svg = drawing.sheet([sprite if _is_built(content, key) else _in_leaf(sprite, light)], light)
        hour = "night" if light.night else "day"
        sheets[key, light] = art.sheet_named("scenery", svg, light.season.key, hour, key)
    return sheets[key, light]


def _sheets(content: Catalogue) -> dict[tuple[str, Light], art.Sheet]:
    return {}


def _is_built(content: Catalogue, key: str) -> bool:
    buildings = {each.sprite for each in content.table(BuildingLevel).values()}
    decorations = {each.sprite for each in content.table(DecorationKind).values()}
    return key in {LAMP_POST, *buildings, *decorations}


def _in_leaf(plant: Sprite, light: Light) -> Sprite:
    boxes = (replace(box, colour=light.foliage(box.colour)) for box in plant.boxes)
    return replace(plant, boxes=tuple(boxes))
