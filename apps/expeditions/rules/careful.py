"""A careful fighter, for simulations. It goes by the battle screen's forecasts, never the dice."""

from collections.abc import Iterator, Mapping

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Consumable, Stat
from apps.expeditions.rules import autopilot, forecasts
from apps.expeditions.rules.battle import Battle, BattleMove, MoveKind
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.damage import healing_of, health_regained, item_relief

# Luck and critical hits add to a forecast, so it keeps this many times the announced damage.
_MARGIN = 1.6
# And counts on this share of its own.
_BAD_LUCK = 0.85
# Below this share of full health, it spends an item to spare itself a blow.
_WORRIED = 0.75
# And below this one, it heals: a guard does not stop all of a heavy blow.
_LOW = 0.45
# It thins out a band that would beat it in this many rounds.
_ROUNDS_AHEAD = 4


def next_move(content: Catalogue, battle: Battle, supplies: Mapping[str, int]) -> BattleMove:
    """Answer a heavy blow, and heal before it is too late. Otherwise, as auto-resolve."""
    ranger = battle.ranger
    held = [content.get(Consumable, key) for key, count in sorted(supplies.items()) if count > 0]
    held.sort(key=lambda item: item.value)
    heavy = next((at for at in battle.targets if battle.fighters[at].winding_up), None)
    if heavy is None or not forecasts.chance_to_act(content, battle.fighters[heavy]):
        threat = _threat(content, battle)
        in_danger = ranger.health <= _MARGIN * threat or _health(battle) < _LOW
        return (
            (in_danger and _best_cure(content, battle, held))
            or (ranger.health < _ROUNDS_AHEAD * threat and _throw(battle, held))
            or autopilot.next_move(content, battle)
        )
    if ranger.health > _MARGIN * _threat(content, battle, but=heavy):
        # A strike can be dodged, so it is for one who could survive the blow.
        strike = next(_strikes_that_stop(content, battle, heavy), None)
        if strike and ranger.health > _threat(content, battle):
            return strike
        thrown = [item for item in held if forecasts.item_breaks(item, battle.fighters[heavy])]
        if thrown and _health(battle) < _WORRIED:
            return BattleMove(MoveKind.ITEM, thrown[0].key)
    return BattleMove(MoveKind.GUARD)


def _health(battle: Battle) -> float:
    return battle.ranger.health / battle.ranger.stats[Stat.HEALTH]


def _throw(battle: Battle, held: list[Consumable]) -> BattleMove | None:
    """The cheapest item that would give a status to several enemies who have none."""
    unharmed = [at for at in battle.targets if not battle.fighters[at].statuses]
    item = next((each for each in held if each.status), None)
    return BattleMove(MoveKind.ITEM, item.key) if item and len(unharmed) > 1 else None


def _threat(content: Catalogue, battle: Battle, but: int | None = None) -> int:
    enemies = (battle.fighters[at] for at in battle.targets if at != but)
    return sum(
        forecasts.announced_loss(content, enemy, battle.ranger)
        for enemy in enemies
        if forecasts.chance_to_act(content, enemy)
    )


def _skills(content: Catalogue, battle: Battle) -> list[Skill]:
    known = (content.get(Skill, key) for key in battle.ranger.skills)
    return [skill for skill in known if skill.cost <= battle.ranger.energy]


def _strikes_that_stop(content: Catalogue, battle: Battle, at: int) -> Iterator[BattleMove]:
    """Those that break the blow or fell its dealer first. None if the turn may be lost."""
    ranger, enemy = battle.ranger, battle.fighters[at]
    if forecasts.chance_to_act(content, ranger) < 1 or not forecasts.strikes_first(ranger, enemy):
        return
    for skill in (None, *_skills(content, battle)):
        fells = forecasts.usual_loss(content, ranger, enemy, skill) * _BAD_LUCK >= enemy.health
        if fells or forecasts.hit_breaks(ranger, enemy, skill):
            act, key = (MoveKind.SKILL, skill.key) if skill else (MoveKind.ATTACK, "")
            yield BattleMove(act, key, at)


def _best_cure(content: Catalogue, battle: Battle, held: list[Consumable]) -> BattleMove | None:
    """The cheapest item that gives back more than the round will take, else the best skill."""
    ranger, threat = battle.ranger, _threat(content, battle)
    for item in held:
        if health_regained(ranger, item_relief(item, ranger)[0]) > threat:
            return BattleMove(MoveKind.ITEM, item.key)
    cures = [skill for skill in _skills(content, battle) if healing_of(skill, ranger) > threat]
    return BattleMove(MoveKind.SKILL, cures[0].key) if cures else None
