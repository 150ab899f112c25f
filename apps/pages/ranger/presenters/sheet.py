"""The ranger's own page: stats, effects, skills, slots and the bag."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import attempt
from apps.equipment.rules import ranger
from apps.equipment.rules.content import (
    Armour,
    EquipmentTuning,
    Rarity,
    Slot,
    Stat,
    Weapon,
    WeaponType,
)
from apps.equipment.rules.items import ItemState
from apps.expeditions.rules.comparison import effects_in_force
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.fighters import Fighter, ranger_fighter
from apps.expeditions.wording import stat_name, summed_effect
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.parts import out_of, times
from apps.pages.ranger.presenters import gear
from apps.pages.ranger.presenters.palette import Tag, element_tag
from apps.pages.ranger.presenters.skills import side_effects
from apps.wording.formats import local

_STATS = {
    Stat.HEALTH: (gettext_lazy("Health"), gettext_lazy("At 0, the fight is lost.")),
    Stat.ENERGY: (gettext_lazy("Energy"), gettext_lazy("Pays for skills.")),
    Stat.ATTACK: (gettext_lazy("Attack"), gettext_lazy("Deals physical damage.")),
    Stat.DEFENCE: (gettext_lazy("Defence"), gettext_lazy("Lessens physical damage.")),
    Stat.ARCANE: (gettext_lazy("Arcane"), gettext_lazy("Deals magical damage.")),
    Stat.WISDOM: (gettext_lazy("Wisdom"), gettext_lazy("Lessens magical damage, and heals.")),
    Stat.SPEED: (gettext_lazy("Speed"), gettext_lazy("Acts first, dodges and flees.")),
    Stat.FINESSE: (gettext_lazy("Finesse"), gettext_lazy("Hits, and lands critical hits.")),
}
SORTS = {
    "newest": gettext_lazy("Newest"),
    "rarity": gettext_lazy("Rarity"),
    "slot": gettext_lazy("Slot"),
    "price": gettext_lazy("Price"),
    "name": gettext_lazy("Name"),
}
_SLOTS = sorted(Slot, key=lambda slot: slot != Slot.WEAPON)


@dataclass(frozen=True)
class StatRow:
    name: str
    short: str
    use: str
    base: int
    total: int

    @property
    def gear(self) -> int:
        return self.total - self.base


@dataclass(frozen=True)
class SkillRow:
    skill: Skill
    element: Tag | None
    effects: str
    needs: str


@dataclass(frozen=True)
class SlotRow:
    name: str
    outline: art.Portrait | None
    worn: gear.Ware | None


@dataclass(frozen=True)
class Sheet:
    stats: list[StatRow]
    effects: list[str]
    skills: list[SkillRow]
    skills_to_come: list[SkillRow]
    slots: list[SlotRow]
    bag: list[gear.Ware]
    room: str


def sheet_of(player: PageContext, kit: ranger.Kit, sort: str) -> Sheet:
    content, level = player.content, kit.ranger.level
    fighter = ranger_fighter(content, level, list(kit.worn.values()))
    bare = ranger.bare_stats(content, level)
    learnable = [skill for skill in content.offered(Skill) if skill.ranger_level]
    learnable.sort(key=lambda skill: (skill.ranger_level, skill.cost))
    skills = [_skill_row(content, skill, fighter, level) for skill in learnable]
    return Sheet(
        stats=[
            StatRow(str(name), stat_name(stat), str(use), bare[stat], fighter.stats[stat])
            for stat, (name, use) in _STATS.items()
        ],
        effects=list(_effects(content, fighter)),
        skills=[row for row in skills if not row.needs],
        skills_to_come=[row for row in skills if row.needs],
        slots=[
            SlotRow(gear.slot_name(slot), _outline(content, slot), _worn(player, kit, slot))
            for slot in _SLOTS
        ],
        bag=[
            gear.item_ware(content, kit, item, gear.equip_action(player, item))
            for item in sorted(kit.bag, key=_sort_key(content, kit, sort))
        ],
        room=out_of(len(kit.bag), content.one(EquipmentTuning).bag_size),
    )


def _sort_key(content: Catalogue, kit: ranger.Kit, sort: str) -> Callable[[ItemState], Any]:
    keys: dict[str, Callable[[ItemState], Any]] = {
        "newest": lambda item: -kit.items.index(item),
        "rarity": lambda item: (-content.get(Rarity, item.rarity).order, -item.price),
        "slot": lambda item: (_SLOTS.index(Slot(item.slot)), -item.price),
        "price": lambda item: -item.price,
        "name": lambda item: slugify(local(item.name)),
    }
    return keys[sort]


def _outline(content: Catalogue, slot: Slot) -> art.Portrait | None:
    """Something that would go there, to draw while the slot is empty."""
    armours = [each for each in content.offered(Armour) if each.slot == slot]
    fitting = content.offered(Weapon) if slot == Slot.WEAPON else armours
    return art.portrait(content, fitting[0].sprite) if fitting else None


def _worn(player: PageContext, kit: ranger.Kit, slot: Slot) -> gear.Ware | None:
    if (item := kit.worn.get(slot)) is None:
        return None
    plan = attempt(ranger.plan_unequip, kit, player.content, item.id)
    take_off = player.action(reverse("unequip", args=[item.id]), plan)
    return gear.item_ware(player.content, kit, item, take_off)


def _effects(content: Catalogue, fighter: Fighter) -> Iterator[str]:
    for key, value in effects_in_force(content, fighter).items():
        words = summed_effect(content, key, value)
        capped = value < fighter.effects[key]
        yield _("{effect}, the most that counts").format(effect=words) if capped else words


def _skill_row(content: Catalogue, skill: Skill, fighter: Fighter, level: int) -> SkillRow:
    effects, needs = list(side_effects(content, skill, fighter)), []
    if skill.power:
        damage = _("Magical damage {times}.") if skill.magical else _("Physical damage {times}.")
        effects.insert(0, damage.format(times=times(skill.power)))
    if (skill.ranger_level or 0) > level:
        needs.append(_("Level {level}").format(level=skill.ranger_level))
    if skill.weapon_type and skill.key not in fighter.skills:
        needs.append(local(content.get(WeaponType, skill.weapon_type).name))
    return SkillRow(skill, element_tag(content, skill.element), " ".join(effects), ", ".join(needs))
