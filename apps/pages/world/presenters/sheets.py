"""Sites' sprites, in the theme's colours. After dark, every box is dimmed but their lamps."""

from dataclasses import replace

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.pages.drawing import art
from apps.pages.drawing.blending import mix
from apps.sprites.rules import drawing
from apps.sprites.rules.boxes import Box, Sprite
from apps.sprites.rules.theme import LAMP, ROOF, Theme

_DARK = "#1c2452"


@cached_in_catalogue(maxsize=1024)
def site_sheet(content: Catalogue, key: str, night: bool) -> art.Sheet:
    sprite, theme = content.get(Sprite, key), content.one(Theme)
    boxes = tuple(replace(box, colour=box.colour.lower()) for box in sprite.boxes)

    def paint(box: Box, light: float) -> str:
        if night and box.colour == LAMP:
            # The page switches these off and on.
            return "currentColor" if int(box.z + box.w) % 3 == 0 else theme.windows
        colour = {ROOF: theme.roofs, LAMP: theme.windows}.get(box.colour, box.colour)
        return drawing.shade(mix([(colour, 2), (_DARK, 3)]) if night else colour, light)

    svg = drawing.sheet([replace(sprite, boxes=boxes)], paint)
    return art.sheet_named("site_sprites", svg, "night" if night else "day", key)


@cached_in_catalogue(maxsize=1024)
def site_portrait(content: Catalogue, key: str, direction: int, night: bool) -> art.Portrait:
    symbol = drawing.symbol_id(content.get(Sprite, key), direction)
    href = f"{site_sheet(content, key, night).url}#{symbol}"
    return replace(art.portrait(content, key, direction), href=href)


@cached_in_catalogue(maxsize=1024)
def has_lamps(content: Catalogue, key: str) -> bool:
    return any(box.colour.lower() == LAMP for box in content.get(Sprite, key).boxes)
