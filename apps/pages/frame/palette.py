"""Designers' colours as a stylesheet, since the CSP allows no style attribute."""

import hashlib
from dataclasses import dataclass

from django.urls import reverse

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Element, Rarity
from apps.sprites.rules.theme import Theme
from apps.world.rules.content import Biome

Tinted = Rarity | Element | Biome


@dataclass(frozen=True)
class Palette:
    css: str
    url: str


def palette_of(content: Catalogue) -> Palette:
    return content.derived(_mix)


def tint_class(row: Tinted) -> str:
    return f"{row.table}-{row.key}"


def _mix(content: Catalogue) -> Palette:
    tokens = "".join(f" --{name}: {value};" for name, value in content.one(Theme).tokens().items())
    rows: list[Tinted] = [
        *content.table(Rarity).values(),
        *content.table(Element).values(),
        *content.table(Biome).values(),
    ]
    tints = "".join(f".{tint_class(row)} {{ --tint: {row.colour}; }}\n" for row in rows)
    css = f":root {{{tokens} }}\n{tints}"
    return Palette(css, reverse("palette", args=[hashlib.sha256(css.encode()).hexdigest()[:12]]))
