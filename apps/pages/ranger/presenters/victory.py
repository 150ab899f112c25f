"""What a won fight brought."""

from collections import Counter
from dataclasses import dataclass, replace

from apps.equipment.rules.content import Consumable
from apps.equipment.rules.items import ItemLocation
from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.fighters import ranger_fighter
from apps.expeditions.rules.loot import Loot
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.parts import animal_title
from apps.pages.ranger.presenters import gear
from apps.pages.ranger.presenters.zones import Sighting
from apps.wording.formats import local


@dataclass(frozen=True)
class Victory:
    spoils: Loot
    loot: list[gear.Ware]
    learnt: list[Skill]
    rescued: Sighting | None
    sold_for_the_bag: int
    sold_for_their_stack: list[str]


def victory_of(player: PageContext, kit: Kit, spoils: Loot) -> Victory:
    """An item is shown as it is now: it may have been put on since, or sold."""
    content, level, animal = player.content, kit.ranger.level, spoils.rescued
    owned, loot = {item.id: item for item in kit.items}, []
    for dropped in spoils.items:
        item = owned.get(dropped.id)
        equip = gear.equip_action(player, item) if item and item.place == ItemLocation.BAG else None
        loot.append(gear.item_ware(content, kit, item or dropped, equip))
    for key, count in Counter(spoils.consumables).items():
        loot.append(replace(gear.supply_ware(content, kit, key), held=count))
    levels = range(level - spoils.levels + 1, level + 1)
    known = ranger_fighter(content, level, list(kit.worn.values())).skills
    skills = (content.get(Skill, key) for key in known)
    return Victory(
        spoils,
        loot,
        [skill for skill in skills if skill.ranger_level in levels],
        Sighting(animal_title(content, animal), art.animal_portrait(content, animal))
        if animal
        else None,
        spoils.left_behind - len(spoils.full_stacks),
        [local(content.get(Consumable, key).name) for key in dict.fromkeys(spoils.full_stacks)],
    )
