"""The arithmetic of one blow. Contests are ratios, so they hold at every level."""

import math
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp
from apps.equipment.rules.content import Effect, Stat, Status
from apps.expeditions.rules.content import BattleTuning, Skill
from apps.expeditions.rules.fighters import Fighter


@dataclass(frozen=True, slots=True)
class Blow:
    power: float
    magical: bool
    element: str | None


def blow_of(fighter: Fighter, skill: Skill | None) -> Blow:
    """A physical skill with no element of its own takes the weapon's."""
    if skill is None:
        return Blow(1, fighter.magical, fighter.element)
    return Blow(
        skill.power, skill.magical, skill.element or (None if skill.magical else fighter.element)
    )


def usual_damage(content: Catalogue, attacker: Fighter, target: Fighter, blow: Blow) -> float:
    """Before luck."""
    tuning = content.one(BattleTuning)
    offence, defence = (Stat.ARCANE, Stat.WISDOM) if blow.magical else (Stat.ATTACK, Stat.DEFENCE)
    force = attacker.stats[offence]
    return (
        tuning.damage_scale
        * blow.power
        * force**2
        / (force + target.stats[defence])
        * math.prod(content.get(Status, key).power_factor for key in sorted(attacker.statuses))
        * elemental_factor(content, target, blow.element)
        * (tuning.guard_factor if target.guarding else 1)
    )


def elemental_factor(content: Catalogue, target: Fighter, element: str | None) -> float:
    if element is None:
        return 1
    tuning = content.one(BattleTuning)
    factor = 1 - min(target.effect(Effect.ELEMENTAL_RESIST, element), tuning.most_resistance) / 100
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
    fastest = max((enemy.stats[Stat.SPEED] for enemy in enemies if enemy.standing), default=0)
    return clamp(
        content.one(BattleTuning).flee_chance * _edge(ranger.stats[Stat.SPEED], fastest), 0, 1
    )


def _edge(mine: int, theirs: int) -> float:
    """1 between equals; it tends to 2 for the far better, and to 0 for the far worse."""
    return 2 * mine / (mine + theirs)
