"""Instances. One keeps what it rolled, whatever is published later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import TypedDict

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.core.rules.randomness import draw
from apps.core.rules.text import Text
from apps.equipment.rules.content import (
    Affix,
    Armour,
    Effect,
    EquipmentTuning,
    Slot,
    ThingType,
    Weapon,
)
from apps.equipment.rules.naming import name_for


class ItemLocation(StrEnum):
    BAG = "bag"
    WORN = "worn"
    SHOP = "shop"
    LOOSE = "loose"  # Made by an operator, for nobody.


class Roll(TypedDict):
    """One affix on one instance. `subject` is the stat, element or status that it names."""

    affix: str
    effect: str
    subject: str | None
    value: int


@dataclass(slots=True)
class ItemState:
    id: int
    zoo_id: int | None
    place: str
    base_type: str
    base: str
    slot: str
    rarity: str
    name_en: str
    name_fr: str
    rolls: Sequence[Roll]
    stats: Mapping[str, int]
    price: int

    @property
    def name(self) -> Text:
        return Text(self.name_en, self.name_fr)

    def base_in(self, content: Catalogue) -> Weapon | Armour:
        if self.base_type == ThingType.WEAPON:
            return content.get(Weapon, self.base)
        return content.get(Armour, self.base)


def affixes_for(content: Catalogue, base: Weapon | Armour) -> list[Affix]:
    return [affix for affix in content.offered(Affix) if affix.weight and affix.fits(base)]


def generate(content: Catalogue, base: Weapon | Armour, rng: Random) -> ItemState:
    """Drawing by weight, one affix after another, has the odds of shuffling a weighted pool."""
    tuning = content.one(EquipmentTuning)
    count = rng.randint(0, tuning.most_affixes)
    affixes = draw(rng, affixes_for(content, base), count, lambda affix: affix.weight)
    rolls = [
        Roll(
            affix=affix.key,
            effect=affix.effect_type,
            subject=affix.stat or affix.element or affix.status,
            value=rng.randint(affix.min_value, affix.max_value),
        )
        for affix in affixes
    ]
    stats = base.stats
    for roll in rolls:
        if roll["effect"] == Effect.STAT and roll["subject"]:
            stats[roll["subject"]] += roll["value"]
    name = name_for(tuning, base, affixes)
    kind, slot = (
        (ThingType.ARMOUR, base.slot)
        if isinstance(base, Armour)
        else (ThingType.WEAPON, Slot.WEAPON)
    )
    return ItemState(
        0,
        None,
        ItemLocation.LOOSE,
        kind,
        base.key,
        slot,
        base.rarity,
        name.en,
        name.fr,
        rolls,
        stats,
        base.value,
    )


def resale_price(content: Catalogue, price: int) -> int:
    return round_down(price * content.one(EquipmentTuning).resale_share)
