"""Who is in a fight. A fighter is plain data, so that a battle can be stored between moves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Effect, Slot, Stat, Weapon, WeaponType
from apps.equipment.rules.items import ItemState
from apps.equipment.rules.ranger import total_stats
from apps.expeditions.rules.content import Difficulty, Enemy, Skill

# They grow with difficulty. Energy does not, since skills cost the same everywhere.
_SCALED = [stat for stat in Stat if stat != Stat.ENERGY]


@dataclass(slots=True)
class Fighter:
    """`enemy` is None for the ranger. `intent` is the skill that an enemy is about to use.

    One that is `winding_up` uses none, and deals a heavy blow.
    """

    enemy: str | None
    stats: dict[str, int]
    health: int
    energy: int
    magical: bool = False
    element: str | None = None
    weakness: str | None = None
    skills: list[str] = field(default_factory=list)
    # Summed affixes, by effect; by "effect/element" or "effect/status" where one is named.
    effects: dict[str, int] = field(default_factory=dict)
    # Turns left, by status.
    statuses: dict[str, int] = field(default_factory=dict)
    guarding: bool = False
    intent: str | None = None
    # The power of that blow, or 0.
    winding_up: float = 0

    @property
    def standing(self) -> bool:
        return self.health > 0

    def effect(self, effect: Effect, subject: str | None = None) -> int:
        return self.effects.get(f"{effect}/{subject}" if subject else effect, 0)

    def inflicts(self) -> dict[str, int]:
        """Per cent, by status."""
        prefix = f"{Effect.STATUS_INFLICT}/"
        found = sorted(key for key in self.effects if key.startswith(prefix))
        return {key.removeprefix(prefix): self.effects[key] for key in found}


def ranger_skills(content: Catalogue, level: int, weapon_type: str | None) -> list[Skill]:
    known = [
        skill
        for skill in content.offered(Skill)
        if skill.ranger_level is not None
        and skill.ranger_level <= level
        and skill.weapon_type in (None, weapon_type)
    ]
    return sorted(known, key=lambda skill: (skill.ranger_level, skill.cost))


def ranger_fighter(content: Catalogue, level: int, worn: Sequence[ItemState]) -> Fighter:
    stats, effects = total_stats(content, level, worn), Counter[str]()
    for roll in (roll for item in worn for roll in item.rolls if roll["effect"] != Effect.STAT):
        effects["/".join(filter(None, (roll["effect"], roll["subject"])))] += roll["value"]
    weapon = next((content.get(Weapon, i.base) for i in worn if i.slot == Slot.WEAPON), None)
    weapon_type = weapon.weapon_type if weapon else None
    return Fighter(
        None,
        stats,
        stats[Stat.HEALTH],
        stats[Stat.ENERGY],
        magical=weapon_type is not None and content.get(WeaponType, weapon_type).magical,
        element=weapon.element if weapon else None,
        skills=[skill.key for skill in ranger_skills(content, level, weapon_type)],
        effects=dict(effects),
    )


def enemy_fighter(enemy: Enemy, difficulty: Difficulty) -> Fighter:
    stats = enemy.stats
    stats |= {stat.value: max(1, round(stats[stat] * difficulty.strength)) for stat in _SCALED}
    return Fighter(
        enemy.key,
        stats,
        stats[Stat.HEALTH],
        stats[Stat.ENERGY],
        magical=enemy.magical,
        element=enemy.element,
        weakness=enemy.weakness,
        skills=[enemy.skill] if enemy.skill else [],
    )
