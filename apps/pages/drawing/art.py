"""Sprite sheets, and references into them.

Each sprite has a sheet of its own, as a browser builds the whole of a file to show any part of it.
So has each coat of a sprite.
"""

import hashlib
from dataclasses import dataclass, replace
from typing import Protocol

from django.urls import reverse

from apps.cities.rules.content import CityTuning
from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.genetics.rules import effects
from apps.genetics.rules.content import COMMON, Coat
from apps.genetics.rules.painting import painted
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


class Individual(effects.Seen, Protocol):
    species: str
    baby: bool


def sheet_of(content: Catalogue, sprite: Sprite, coat: str = COMMON) -> Sheet:
    sheets, key = content.derived(_sheets), sprite.key
    if (key, coat) in sheets:
        return sheets[key, coat]
    if coat == COMMON:
        sheet = sheet_named("sprites", drawing.sheet([sprite]), key)
    else:
        coated = replace(sprite, boxes=painted(sprite.boxes, content.get(Coat, coat)))
        sheet = sheet_named("coats", drawing.sheet([coated]), coat, key)
    return sheets.setdefault((key, coat), sheet)


def href(content: Catalogue, sprite: Sprite, direction: int = 0, coat: str = COMMON) -> str:
    return f"{sheet_of(content, sprite, coat).url}#{drawing.symbol_id(sprite, direction)}"


@cached_in_catalogue(maxsize=4096)
def portrait(
    content: Catalogue,
    key: str,
    direction: int = 0,
    baby: bool = False,
    coat: str = COMMON,
    size: float = 1,
) -> Portrait:
    sprite = content.get(Sprite, key)
    view_box = _frame(content, key, direction if sprite.turns else 0).zoomed(size)
    return Portrait(href(content, sprite, direction, coat), str(view_box), baby)


def species_portrait(
    content: Catalogue,
    species: str,
    baby: bool = False,
    direction: int = FACING_US,
    coat: str = COMMON,
) -> Portrait:
    return portrait(content, content.get(Species, species).sprite, direction, baby, coat)


def animal_portrait(content: Catalogue, animal: Individual, direction: int = FACING_US) -> Portrait:
    """In its coat, and as large as its stature makes it."""
    sprite, size = content.get(Species, animal.species).sprite, effects.size(content, animal)
    return portrait(content, sprite, direction, animal.baby, animal.coat, size)


def mayor_portrait(content: Catalogue) -> Portrait:
    return portrait(content, content.one(CityTuning).mayor_sprite)


def building_portrait(content: Catalogue, kind: str, level: int = 1) -> Portrait:
    return portrait(content, building_level(content, kind, level).sprite)


def sheet_named(route: str, svg: str, *variant: str) -> Sheet:
    """Named by its digest, so that a release which leaves it alone keeps browsers' copies."""
    digest = hashlib.sha256(svg.encode()).hexdigest()[:12]
    return Sheet(svg, digest, reverse(route, args=[*variant, digest]))


@cached_in_catalogue(maxsize=1024)
def _frame(content: Catalogue, key: str, direction: int) -> drawing.Frame:
    return drawing.frame(content.get(Sprite, key).boxes, direction)


def _sheets(content: Catalogue) -> dict[tuple[str, str], Sheet]:
    return {}
