"""The colours of players' pages, and whether text can be read in them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue, Tuning
from apps.content.rules.problems import Problem
from apps.core.rules.text import gettext_noop
from apps.sprites.rules.drawing import shade

# What WCAG 2 asks of ordinary text at level AA.
LEAST_CONTRAST = 4.5
# On the map, boxes of these colours take the theme's.
ROOF, LAMP = "#546e7a", "#ffee58"
_WHITE = "#ffffff"
# The darkest of the fixed tints that notes and warnings are written on, in tokens.css.
_WASH = "#ffe7e1"
# The palest of the fixed colours that are written on cards.
_WARNING = "#bd3229"


@dataclass(frozen=True, kw_only=True)
class Theme(Tuning):
    table = "theme"

    bar: str
    button: str
    highlight: str
    card: str
    inset: str
    text: str
    hint: str
    sky: str
    map_grey: str = "#8a8a8a"
    halo: str = "#d4af37"
    roofs: str = ROOF
    windows: str = LAMP

    @property
    def link(self) -> str:
        return shade(self.button, -0.3)

    def tokens(self) -> dict[str, str]:
        """By their names in tokens.css."""
        return {
            "forest": self.bar,
            "forest-deep": shade(self.bar, -0.3),
            "leaf": self.button,
            "leaf-deep": self.link,
            "gold": self.highlight,
            "gold-deep": shade(self.highlight, -0.22),
            "paper": self.card,
            "paper-deep": self.inset,
            "line": shade(self.inset, -0.07),
            "ink": self.text,
            "ink-soft": self.hint,
            "sky": self.sky,
            "map-grey": self.map_grey,
            "halo": self.halo,
            "roofs": self.roofs,
            "windows": self.windows,
        }

    def pairings(self) -> Iterator[tuple[str, str, str]]:
        """The field to change, then two colours of which one is written on the other."""
        for field in ("bar", "text", "hint"):
            for ground in (self.card, self.inset, _WASH):
                yield field, getattr(self, field), ground
        yield "button", self.button, _WHITE
        yield "button", self.link, self.inset
        yield "highlight", self.highlight, self.text
        yield "highlight", self.highlight, self.bar
        yield "card", self.card, _WARNING
        yield "inset", self.inset, _WARNING
        yield "sky", self.sky, self.bar
        yield "roofs", self.roofs, _WHITE


def contrast(first: str, second: str) -> float:
    """From 1, for the same colour, to 21, for black and white."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_theme(content: Catalogue) -> Iterator[Problem]:
    theme = content.one(Theme)
    worst: dict[str, tuple[float, str]] = {}
    for field, colour, other in theme.pairings():
        found = contrast(colour, other), other
        worst[field] = min(found, worst.get(field, found))
    for field, (ratio, other) in worst.items():
        if ratio < LEAST_CONTRAST:
            message = gettext_noop(
                "Too close to {colour} for text to be read: the contrast is {ratio}, "
                "and must be {least}."
            )
            params = {
                "colour": other,
                "ratio": math.floor(10 * ratio) / 10,
                "least": LEAST_CONTRAST,
            }
            yield Problem(theme.table, theme.key, field, message, params)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
