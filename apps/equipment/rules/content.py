"""Weapons, armour, consumables and affixes, as published."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue, Spec, Tuning
from apps.core.rules.text import Message, Text, gettext_noop


class Stat(StrEnum):
    HEALTH = "health"
    ENERGY = "energy"
    ATTACK = "attack"
    DEFENCE = "defence"
    ARCANE = "arcane"
    WISDOM = "wisdom"
    SPEED = "speed"
    FINESSE = "finesse"


class StatName(Message):
    HEALTH = gettext_noop("HP")
    ENERGY = gettext_noop("EG")
    ATTACK = gettext_noop("ATK")
    DEFENCE = gettext_noop("DEF")
    ARCANE = gettext_noop("ARC")
    WISDOM = gettext_noop("WIS")
    SPEED = gettext_noop("SPD")
    FINESSE = gettext_noop("FIN")


class Effect(StrEnum):
    STAT = "stat"
    REGEN_HEALTH = "regen_pv"
    REGEN_ENERGY = "regen_eg"
    COUNTER_PHYSICAL = "counter_physical"
    COUNTER_MAGICAL = "counter_magical"
    CRITICAL_RATE = "critical_rate"
    ELEMENTAL_RESIST = "elemental_resist"
    STATUS_INFLICT = "status_inflict"


class EffectText(Message):
    """How a rolled affix reads, by the name of its `Effect`."""

    STAT = gettext_noop("{value} {stat}")
    REGEN_HEALTH = gettext_noop("{value} HP a turn")
    REGEN_ENERGY = gettext_noop("{value} EG a turn")
    COUNTER_PHYSICAL = gettext_noop("{value}% physical counter")
    COUNTER_MAGICAL = gettext_noop("{value}% magical counter")
    CRITICAL_RATE = gettext_noop("{value}% crit")
    ELEMENTAL_RESIST = gettext_noop("{value}% resistance ({element})")
    STATUS_INFLICT = gettext_noop("{value}% to inflict {status}")


class Slot(StrEnum):
    """The armour slots are in the order of their indices, 0 to 5."""

    HEAD = "head"
    BODY = "body"
    HANDS = "hands"
    LEGS = "legs"
    FEET = "feet"
    CHARM = "charm"
    WEAPON = "weapon"


class SlotName(Message):
    HEAD = gettext_noop("Head")
    BODY = gettext_noop("Body")
    HANDS = gettext_noop("Hands")
    LEGS = gettext_noop("Legs")
    FEET = gettext_noop("Feet")
    CHARM = gettext_noop("Charm")
    WEAPON = gettext_noop("Weapon")


class ThingType(StrEnum):
    WEAPON = "weapon"
    ARMOUR = "armor"
    CONSUMABLE = "item"


class Placement(StrEnum):
    PREFIX = "prefix"
    SUFFIX = "suffix"


@dataclass(frozen=True, kw_only=True)
class Statted:
    health: int
    energy: int
    attack: int
    defence: int
    arcane: int
    wisdom: int
    speed: int
    finesse: int

    @property
    def stats(self) -> dict[str, int]:
        return {stat.value: getattr(self, stat) for stat in Stat}


@dataclass(frozen=True, kw_only=True)
class Rarity(Spec):
    table = "rarities"

    name: Text
    order: int
    colour: str


@dataclass(frozen=True, kw_only=True)
class Element(Spec):
    table = "elements"

    name: Text
    colour: str


@dataclass(frozen=True, kw_only=True)
class Status(Spec):
    table = "statuses"

    name: Text
    turns: int
    damage_share: float
    skip_chance: float
    power_factor: float


@dataclass(frozen=True, kw_only=True)
class WeaponType(Spec):
    table = "weapon_types"

    name: Text
    magical: bool


@dataclass(frozen=True, kw_only=True)
class Thing(Spec):
    """Whatever can be dropped, bought or sold."""

    name: Text
    description: Text
    sprite: str
    rarity: str
    value: int


@dataclass(frozen=True, kw_only=True)
class Base(Thing, Statted):
    """What instances are made from. Gender and number are those of its French name."""

    feminine: bool
    plural: bool


@dataclass(frozen=True, kw_only=True)
class Weapon(Base):
    table = "weapons"

    weapon_type: str
    element: str | None


@dataclass(frozen=True, kw_only=True)
class Armour(Base):
    table = "armours"

    slot: str


@dataclass(frozen=True, kw_only=True)
class Consumable(Thing):
    table = "consumables"

    heals: float
    restores: float
    cures: bool
    damage: int
    element: str | None
    status: str | None


THING_SPECS: dict[str, type[Weapon | Armour | Consumable]] = {
    ThingType.WEAPON: Weapon,
    ThingType.ARMOUR: Armour,
    ThingType.CONSUMABLE: Consumable,
}


@dataclass(frozen=True)
class Pointer:
    """A line of a drop table or of a shop's pool. `id` is the row's key."""

    type: str
    id: str

    def resolve(self, content: Catalogue) -> Weapon | Armour | Consumable:
        thing: Weapon | Armour | Consumable = content.get(THING_SPECS[self.type], self.id)
        return thing


@dataclass(frozen=True)
class WeaponFit:
    weapon_type: str


@dataclass(frozen=True)
class SlotFit:
    slot: str


@dataclass(frozen=True, kw_only=True)
class Affix(Spec):
    table = "affixes"

    name: Text
    fragment: Text
    feminine_fragment: str
    plural_fragment: str
    feminine_plural_fragment: str
    placement: str
    effect_type: str
    stat: str
    element: str | None
    status: str | None
    min_value: int
    max_value: int
    weight: int
    applies_to_weapons: bool
    applies_to_armours: bool
    weapon_types: tuple[WeaponFit, ...]
    armour_slots: tuple[SlotFit, ...]

    def fits(self, base: Weapon | Armour) -> bool:
        """An empty list means all."""
        if isinstance(base, Weapon):
            listed = not self.weapon_types or WeaponFit(base.weapon_type) in self.weapon_types
            return self.applies_to_weapons and listed
        listed = not self.armour_slots or SlotFit(base.slot) in self.armour_slots
        return self.applies_to_armours and listed

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from self.inverted_ranges(("min_value", "max_value"))
        for effect, field in _NAMED_BY_EFFECT.items():
            if self.effect_type == effect and not getattr(self, field):
                yield field, gettext_noop("This type of effect needs it.")
            elif self.effect_type != effect and getattr(self, field):
                yield field, gettext_noop("This type of effect makes no use of it.")


_NAMED_BY_EFFECT = {
    Effect.STAT: "stat",
    Effect.ELEMENTAL_RESIST: "element",
    Effect.STATUS_INFLICT: "status",
}


@dataclass(frozen=True, kw_only=True)
class EquipmentTuning(Tuning):
    table = "equipment_tuning"

    most_affixes: int
    resale_share: float
    bag_size: int
    most_supplies: int
    prefixes_first_in_english: bool
    prefixes_first_in_french: bool


@dataclass(frozen=True, kw_only=True)
class RangerTuning(Tuning, Statted):
    table = "ranger_tuning"

    sprite: str
    growth: float
    top_level: int
    first_level_experience: int
    experience_exponent: float
    most_stamina: int
    stamina_ticks: int
