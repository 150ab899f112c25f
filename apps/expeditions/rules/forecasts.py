"""What a round is likely to bring, from the arithmetic and the turns that will play it."""

import math
from dataclasses import dataclass, replace
from statistics import fmean

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.equipment.rules.content import Consumable, Stat, Status
from apps.expeditions.rules import autopilot
from apps.expeditions.rules.battle import Battle, Outcome
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.damage import (
    finds_weak_spot,
    flee_chance,
    health_lost,
    hit_of,
    item_damage,
    status_rolls,
    usual_damage,
)
from apps.expeditions.rules.fighters import Fighter
from apps.expeditions.rules.rounds import rehearse_opening

# Enough for odds within a few points, where they hang on what faster enemies do first.
_REHEARSALS = 250
# Whole fights are dearer, and their odds need only tell a safe one from a gamble.
_TRIAL_FIGHTS = 40


@dataclass(frozen=True)
class Prospects:
    """The chances that the ranger carries out an attack or a skill, and gets away if fleeing."""

    acting: float
    fleeing: float


def prospects(content: Catalogue, battle: Battle) -> Prospects:
    """Faster enemies may fell or halt the ranger first, so their turns are rehearsed.

    The dice are never the battle's own, which the odds would give away.
    """
    rng, acting, fleeing = seeded("rehearsal"), [], []
    for _ in range(_REHEARSALS):
        then = rehearse_opening(content, battle, rng)
        acting.append(chance_to_act(content, then.ranger))
        escape = 0 if then.outcome else flee_chance(content, then.ranger, then.enemies)
        fleeing.append(acting[-1] * escape)
        if not then.log:
            # Nobody is faster: there is nothing to rehearse.
            break
    return Prospects(fmean(acting), fmean(fleeing))


def auto_wins(content: Catalogue, battle: Battle) -> float | None:
    """The chance that auto-resolve wins a hard fight from here, by trials with other dice."""
    if battle.hard_zone is None or battle.outcome:
        return None
    trials = [battle.rehearsal(f"rehearsal {number}") for number in range(_TRIAL_FIGHTS)]
    for trial in trials:
        autopilot.resolve(content, trial)
    return fmean(trial.outcome == Outcome.WON for trial in trials)


def chance_to_act(content: Catalogue, fighter: Fighter) -> float:
    statuses = (content.get(Status, key) for key in fighter.statuses)
    return math.prod(1 - status.skip_chance for status in statuses) if fighter.standing else 0


def strikes_first(ranger: Fighter, enemy: Fighter) -> bool:
    """With an attack or a skill. The ranger wins a tie."""
    return ranger.stats[Stat.SPEED] >= enemy.stats[Stat.SPEED]


def hit_breaks(ranger: Fighter, enemy: Fighter, skill: Skill | None) -> bool:
    """Whether it breaks the enemy's heavy blow, if it lands."""
    hit = hit_of(ranger, skill)
    in_time = enemy.winding_up and hit.power and strikes_first(ranger, enemy)
    return bool(in_time) and finds_weak_spot(hit.element, enemy)


def item_breaks(item: Consumable, enemy: Fighter) -> bool:
    """An item is always in time."""
    return bool(enemy.winding_up and item.damage) and finds_weak_spot(item.element, enemy)


def announced_loss(content: Catalogue, enemy: Fighter, ranger: Fighter, guard: bool = False) -> int:
    """The HP that the enemy's next move takes when it lands, before luck."""
    skill = content.get(Skill, enemy.intent) if enemy.intent else None
    return usual_loss(content, enemy, replace(ranger, guarding=guard), skill)


def usual_loss(content: Catalogue, attacker: Fighter, target: Fighter, skill: Skill | None) -> int:
    """The HP that a hit takes when it lands, before luck."""
    hit = hit_of(attacker, skill)
    damage = usual_damage(content, attacker, target, hit)
    return health_lost(damage) if hit.power else 0


def status_chances(attacker: Fighter, skill: Skill | None) -> dict[str, float]:
    """By status, for a hit that lands on someone who is not guarding."""
    spared: dict[str, float] = {}
    for status, per_cent in status_rolls(attacker, skill):
        spared[status] = spared.get(status, 1) * max(0, 1 - per_cent / 100)
    return {status: 1 - chance for status, chance in spared.items()}


def item_damages(content: Catalogue, item: Consumable) -> tuple[int, int, int]:
    """To a plain enemy, to one that is weak to the item's element, and to one of that element."""

    def against(element: str | None = None, weakness: str | None = None) -> int:
        enemy = Fighter("any", {}, 1, 0, element=element, weakness=weakness)
        return item_damage(content, item, enemy)

    return against(), against(weakness=item.element), against(element=item.element)
