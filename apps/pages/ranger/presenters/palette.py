"""Names in the colours that designers gave them."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Element, Rarity
from apps.pages.frame.palette import Tinted, tint_class
from apps.wording.formats import local
from apps.world.rules.content import Biome


@dataclass(frozen=True)
class Tag:
    """A few words, and the class that colours them."""

    label: str
    tint: str = ""


def rarity_tag(content: Catalogue, key: str) -> Tag:
    return _tag(content.get(Rarity, key))


def element_tag(content: Catalogue, key: str | None) -> Tag | None:
    return _tag(content.get(Element, key)) if key else None


def biome_tag(content: Catalogue, key: str) -> Tag:
    return _tag(content.get(Biome, key))


def _tag(row: Tinted) -> Tag:
    return Tag(local(row.name), tint_class(row))
