"""Sprites after dark: every box is dimmed but their lamps."""

from dataclasses import replace

from apps.content.rules.catalogue import Catalogue
from apps.pages.presenters.art import Sheet, sheet_named
from apps.pages.rules.blending import mix
from apps.sprites.rules import drawing
from apps.sprites.rules.boxes import Box, Sprite

_LAMP, _DARK = "#ffee58", "#1c2452"


def has_lamps(sprite: Sprite) -> bool:
    return any(map(_is_lamp, sprite.boxes))


def night_sheet(content: Catalogue) -> Sheet:
    return content.derived(_draw_sheet)


def _draw_sheet(content: Catalogue) -> Sheet:
    lit = filter(has_lamps, content.table(Sprite).values())
    svg = drawing.sheet(replace(each, boxes=tuple(map(_dimmed, each.boxes))) for each in lit)
    return sheet_named("night_sprites", svg)


def _is_lamp(box: Box) -> bool:
    return box.colour.lower() == _LAMP


def _dimmed(box: Box) -> Box:
    return box if _is_lamp(box) else replace(box, colour=mix([(box.colour, 2), (_DARK, 3)]))
