"""Designers' colours as a stylesheet, since the CSP allows no style attribute."""

import hashlib
from dataclasses import dataclass

from django.urls import reverse

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Element, Rarity
from apps.game.wording import local
from apps.world.rules.content import Biome


@dataclass(frozen=True)
class Palette:
    css: str
    url: str


@dataclass(frozen=True)
class Tag:
    """A few words, and the class that colours them."""

    label: str
    tint: str = ""


def palette_of(content: Catalogue) -> Palette:
    return content.derived(_mix)


def rarity_tag(content: Catalogue, key: str) -> Tag:
    return _tag(content.get(Rarity, key))


def element_tag(content: Catalogue, key: str | None) -> Tag | None:
    return _tag(content.get(Element, key)) if key else None


def biome_tag(content: Catalogue, key: str) -> Tag:
    return _tag(content.get(Biome, key))


def _tag(row: Rarity | Element | Biome) -> Tag:
    return Tag(local(row.name), _class_of(row))


def _class_of(row: Rarity | Element | Biome) -> str:
    return f"{row.table}-{row.key}"


def _mix(content: Catalogue) -> Palette:
    rows: list[Rarity | Element | Biome] = [
        *content.table(Rarity).values(),
        *content.table(Element).values(),
        *content.table(Biome).values(),
    ]
    css = "".join(f".{_class_of(row)} {{ --tint: {row.colour}; }}\n" for row in rows)
    return Palette(css, reverse("palette", args=[hashlib.sha256(css.encode()).hexdigest()[:12]]))
