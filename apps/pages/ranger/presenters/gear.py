"""Weapons, armour and consumables, as the bag, the loot and the shop show them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules import ranger
from apps.equipment.rules.content import (
    Armour,
    Consumable,
    Slot,
    SlotName,
    Stat,
    Status,
    Weapon,
    WeaponType,
)
from apps.equipment.rules.items import ItemLocation, ItemState
from apps.expeditions.rules.comparison import Comparison, compare
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.fighters import Fighter
from apps.expeditions.rules.forecasts import item_damages
from apps.expeditions.wording import roll_effect, roll_name, stat_name, summed_effect
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.parts import Fact
from apps.pages.ranger.presenters.palette import Tag, element_tag, rarity_tag
from apps.wording.formats import figure, local, percent
from apps.wording.messages import say


@dataclass(frozen=True)
class StatLine:
    label: str
    value: int
    change: int = 0


@dataclass(frozen=True)
class Change:
    """Something other than a stat that wearing an item would bring, or take away."""

    words: str
    gained: bool


@dataclass(frozen=True)
class Ware:
    """`most` is the largest quantity that `action` takes; 0 if it takes none."""

    id: str
    name: str
    description: str
    portrait: art.Portrait
    rarity: Tag
    tags: list[Tag]
    stats: list[StatLine] = field(default_factory=list)
    affixes: list[Fact] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    effects: str = ""
    compared: bool = False
    worn: bool = False
    rival: "Ware | None" = None
    held: int = 0
    action: Action | None = None
    most: int = 0


def slot_name(slot: str) -> str:
    return say(SlotName[Slot(slot).name])


def stat_lines(
    stats: Mapping[str, int], changes: Mapping[str, int] | None = None
) -> list[StatLine]:
    return [StatLine(stat_name(stat), stats[stat], (changes or {}).get(stat, 0)) for stat in Stat]


def base_tags(content: Catalogue, base: Weapon | Armour) -> list[Tag]:
    if isinstance(base, Armour):
        return [Tag(slot_name(base.slot))]
    kind, element = content.get(WeaponType, base.weapon_type), element_tag(content, base.element)
    magical = Tag(_("Magical")) if kind.magical else None
    return [tag for tag in (Tag(local(kind.name)), magical, element) if tag]


def item_ware(
    content: Catalogue, kit: ranger.Kit, item: ItemState, action: Action | None = None
) -> Ware:
    """Compared with what is worn in its slot, unless it is that very item."""
    base, worn = item.base_in(content), item.place == ItemLocation.WORN
    rival = None if worn else kit.worn.get(item.slot)
    comparison = None if worn else compare(content, kit, item)
    return Ware(
        f"item-{item.id}",
        local(item.name),
        local(base.description),
        art.portrait(content, base.sprite),
        rarity_tag(content, item.rarity),
        base_tags(content, base),
        stat_lines(item.stats, comparison.stats if comparison else None),
        [Fact(roll_name(content, roll), roll_effect(content, roll)) for roll in item.rolls],
        list(_changes(content, comparison)) if comparison else [],
        compared=not worn,
        worn=worn,
        rival=item_ware(content, kit, rival) if rival else None,
        action=action,
    )


def _changes(content: Catalogue, comparison: Comparison) -> Iterator[Change]:
    for key, value in comparison.effects.items():
        yield Change(summed_effect(content, key, value), gained=value > 0)
    before, after = (list(_arts(content, each)) for each in (comparison.before, comparison.after))
    yield from (Change(f"+ {each}", gained=True) for each in after if each not in before)
    yield from (Change(f"− {each}", gained=False) for each in before if each not in after)


def _arts(content: Catalogue, fighter: Fighter) -> Iterator[str]:
    """What a weapon decides besides figures."""
    if fighter.magical:
        yield _("Magical attacks")
    if element := element_tag(content, fighter.element):
        yield _("Element: {element}").format(element=element.label)
    for key in fighter.skills:
        yield _("Skill: {skill}").format(skill=local(content.get(Skill, key).name))


def equip_action(player: PageContext, item: ItemState) -> Action:
    return player.action(reverse("equip", args=[item.id]))


def supply_ware(
    content: Catalogue, kit: ranger.Kit, key: str, action: Action | None = None, most: int = 0
) -> Ware:
    supply = content.get(Consumable, key)
    element = element_tag(content, supply.element)
    return Ware(
        f"supply-{key}",
        local(supply.name),
        local(supply.description),
        art.portrait(content, supply.sprite),
        rarity_tag(content, supply.rarity),
        [element] if element else [],
        effects=" ".join(supply_effects(content, supply)),
        held=kit.count_of(key),
        action=action,
        most=most,
    )


def supplies_of(content: Catalogue, kit: ranger.Kit) -> Sequence[Ware]:
    return [supply_ware(content, kit, each.consumable) for each in kit.supplies]


def supply_effects(content: Catalogue, supply: Consumable) -> Iterator[str]:
    if supply.heals:
        yield _("Heals {share} of your HP.").format(share=percent(supply.heals))
    if supply.restores:
        yield _("Restores {share} of your EG.").format(share=percent(supply.restores))
    if supply.damage:
        yield _thrown_damage(content, supply)
    yield from supply_statuses(content, supply)


def supply_statuses(content: Catalogue, supply: Consumable) -> Iterator[str]:
    if supply.cures:
        yield _("Ends every status.")
    if supply.status:
        yield _("Inflicts: {status}.").format(status=local(content.get(Status, supply.status).name))


def _thrown_damage(content: Catalogue, supply: Consumable) -> str:
    plain, weak, resistant = map(figure, item_damages(content, supply))
    if supply.element is None:
        return _("Every enemy loses {count} HP.").format(count=plain)
    return _(
        "Every enemy loses {count} HP: {weak} if weak to this element, {resistant} if it resists."
    ).format(count=plain, weak=weak, resistant=resistant)
