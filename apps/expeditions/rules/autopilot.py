"""Auto-resolve: a sound fighter who spends no consumable and never guards or flees."""

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Stat
from apps.expeditions.rules.battle import Battle, BattleMove, MoveKind
from apps.expeditions.rules.content import BattleTuning, Skill
from apps.expeditions.rules.damage import hit_of, usual_damage
from apps.expeditions.rules.rounds import play_round


def resolve(content: Catalogue, battle: Battle) -> None:
    while not battle.outcome:
        play_round(content, battle, next_move(content, battle))


def next_move(content: Catalogue, battle: Battle) -> BattleMove:
    """Heal when low; otherwise deal the most damage that counts, on the weakest enemy."""
    ranger = battle.ranger
    known = (content.get(Skill, key) for key in ranger.skills)
    skills = [skill for skill in known if skill.cost <= ranger.energy]
    low = ranger.health < ranger.stats[Stat.HEALTH] * content.one(BattleTuning).auto_heal_below
    if low and (cures := [skill for skill in skills if skill.healing and skill.cost]):
        return BattleMove(MoveKind.SKILL, max(cures, key=lambda skill: skill.healing).key)
    weakest = min(battle.targets, key=lambda at: battle.fighters[at].health)

    def damage(skill: Skill | None) -> float:
        struck = battle.targets if skill and skill.hits_all else [weakest]
        hit = hit_of(ranger, skill)
        return sum(
            min(target.health, usual_damage(content, ranger, target, hit))
            for target in (battle.fighters[at] for at in struck)
        )

    best = max([None, *skills], key=damage)
    return (
        BattleMove(MoveKind.SKILL, best.key, weakest)
        if best
        else BattleMove(MoveKind.ATTACK, target=weakest)
    )
