"""Sprite sheets, and references into them.

Each sprite has a sheet of its own, as a browser builds the whole of a file to show any part of it.
"""

import hashlib
from dataclasses import dataclass

from django.urls import reverse

from apps.cities.rules.content import CityTuning
from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.sprites.rules import drawing
from apps.sprites.rules.boxes import Sprite
from apps.zoo.rules.content import Species, building_level

# The direction that shows an animal's face best.
FACING_US = 1


@dataclass(frozen=True)
class Sheet:
    svg: str
    digest: str
    url: str


@dataclass(frozen=True)
class Portrait:
    href: str
    view_box: str
    baby: bool = False


def sheet_of(content: Catalogue, sprite: Sprite) -> Sheet:
    sheets = content.derived(_sheets)
    if sprite.key not in sheets:
        sheets[sprite.key] = sheet_named("sprites", drawing.sheet([sprite]), sprite.key)
    return sheets[sprite.key]


def href(content: Catalogue, sprite: Sprite, direction: int = 0) -> str:
    return f"{sheet_of(content, sprite).url}#{drawing.symbol_id(sprite, direction)}"


@cached_in_catalogue(maxsize=1024)
def portrait(content: Catalogue, key: str, direction: int = 0, baby: bool = False) -> Portrait:
    sprite = content.get(Sprite, key)
    view_box = drawing.frame(sprite.boxes, direction if sprite.turns else 0)
    return Portrait(href(content, sprite, direction), str(view_box), baby)


def species_portrait(
    content: Catalogue, species: str, baby: bool = False, direction: int = FACING_US
) -> Portrait:
    return portrait(content, content.get(Species, species).sprite, direction, baby)


def mayor_portrait(content: Catalogue) -> Portrait:
    return portrait(content, content.one(CityTuning).mayor_sprite)


def building_portrait(content: Catalogue, kind: str, level: int = 1) -> Portrait:
    return portrait(content, building_level(content, kind, level).sprite)


def sheet_named(route: str, svg: str, *variant: str) -> Sheet:
    """Named by its digest, so that a release which leaves it alone keeps browsers' copies."""
    digest = hashlib.sha256(svg.encode()).hexdigest()[:12]
    return Sheet(svg, digest, reverse(route, args=[*variant, digest]))


def _sheets(content: Catalogue) -> dict[str, Sheet]:
    return {}
