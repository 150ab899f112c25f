"""The arithmetic of one hit. Contests are ratios, so they hold at every level."""

import math
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp, round_up
from apps.equipment.rules.content import Consumable, Effect, Stat, Status
from apps.expeditions.rules.content import BattleTuning, Skill
from apps.expeditions.rules.fighters import Fighter

_CHANCES = (
    Effect.COUNTER_PHYSICAL,
    Effect.COUNTER_MAGICAL,
    Effect.CRITICAL_RATE,
    Effect.STATUS_INFLICT,
)


@dataclass(frozen=True, slots=True)
class Hit:
    power: float
    magical: bool
    element: str | None


def hit_of(fighter: Fighter, skill: Skill | None) -> Hit:
    """A physical skill with no element of its own takes the weapon's."""
    if skill is None:
        return Hit(fighter.winding_up or 1, fighter.magical, fighter.element)
    return Hit(
        skill.power, skill.magical, skill.element or (None if skill.magical else fighter.element)
    )


def usual_damage(content: Catalogue, attacker: Fighter, target: Fighter, hit: Hit) -> float:
    """Before luck."""
    tuning = content.one(BattleTuning)
    offence, defence = (Stat.ARCANE, Stat.WISDOM) if hit.magical else (Stat.ATTACK, Stat.DEFENCE)
    force = attacker.stats[offence]
    return (
        tuning.damage_scale
        * hit.power
        * force**2
        / (force + target.stats[defence])
        * math.prod(content.get(Status, key).power_factor for key in sorted(attacker.statuses))
        * elemental_factor(content, target, hit.element)
        * (tuning.guard_factor if target.guarding else 1)
    )


def item_damage(content: Catalogue, item: Consumable, target: Fighter) -> int:
    """A thrown item never misses, and luck has no part in it."""
    return health_lost(item.damage * elemental_factor(content, target, item.element))


def health_lost(damage: float) -> int:
    return max(1, round(damage))


def health_regained(fighter: Fighter, points: float) -> int:
    return min(round_up(points), fighter.stats[Stat.HEALTH] - fighter.health)


def energy_regained(fighter: Fighter, points: float) -> int:
    return min(round_up(points), fighter.stats[Stat.ENERGY] - fighter.energy)


def item_relief(item: Consumable, user: Fighter) -> tuple[float, float]:
    """In HP and EG, before what is missing limits them."""
    return user.stats[Stat.HEALTH] * item.heals, user.stats[Stat.ENERGY] * item.restores


def healing_of(skill: Skill, user: Fighter) -> int:
    return round_up(user.stats[Stat.WISDOM] * skill.healing)


def status_rolls(attacker: Fighter, skill: Skill | None) -> list[tuple[str, int]]:
    """Each status that a hit may inflict, in per cent. Weapon and skill roll separately."""
    rolls = list(attacker.inflicts().items()) if hit_of(attacker, skill).power else []
    if skill and skill.status:
        rolls.append((skill.status, skill.status_chance))
    return rolls


def finds_weak_spot(element: str | None, target: Fighter) -> bool:
    return element is not None and element == target.weakness


def in_force(content: Catalogue, effect: str, total: int) -> int:
    """As much of the affixes' total as counts."""
    if effect == Effect.ELEMENTAL_RESIST:
        return min(total, content.one(BattleTuning).most_resistance)
    return min(total, 100) if effect in _CHANCES else total


def elemental_factor(content: Catalogue, target: Fighter, element: str | None) -> float:
    if element is None:
        return 1
    tuning = content.one(BattleTuning)
    resistance = target.effect(Effect.ELEMENTAL_RESIST, element)
    factor = 1 - in_force(content, Effect.ELEMENTAL_RESIST, resistance) / 100
    if element == target.weakness:
        return factor * tuning.weakness_factor
    return factor * (tuning.own_element_factor if target.enemy and element == target.element else 1)


def dodge_chance(content: Catalogue, attacker: Fighter, target: Fighter) -> float:
    odds = _edge(target.stats[Stat.SPEED], attacker.stats[Stat.FINESSE])
    return content.one(BattleTuning).dodge_chance * odds


def critical_chance(content: Catalogue, attacker: Fighter, target: Fighter) -> float:
    tuning = content.one(BattleTuning)
    edge = _edge(attacker.stats[Stat.FINESSE], target.stats[Stat.FINESSE])
    from_affixes = attacker.effect(Effect.CRITICAL_RATE) / 100
    return tuning.critical_chance + tuning.critical_per_finesse * edge + from_affixes


def flee_chance(content: Catalogue, ranger: Fighter, enemies: list[Fighter]) -> float:
    """For a ranger whose turn has come, and is not lost."""
    fastest = max((enemy.stats[Stat.SPEED] for enemy in enemies if enemy.standing), default=0)
    return clamp(
        content.one(BattleTuning).flee_chance * _edge(ranger.stats[Stat.SPEED], fastest), 0, 1
    )


def _edge(mine: int, theirs: int) -> float:
    """1 between equals; it tends to 2 for the far better, and to 0 for the far worse."""
    return 2 * mine / (mine + theirs)
