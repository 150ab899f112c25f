"""Playing a battle's rounds. The ranger makes a move, then everyone acts by speed."""

from itertools import takewhile
from random import Random
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.equipment.rules.content import Consumable, Effect, Stat, Status
from apps.expeditions.rules.battle import Battle, BattleMove, MoveKind, Outcome
from apps.expeditions.rules.content import BattleTuning, HardZone, Skill
from apps.expeditions.rules.damage import (
    Hit,
    critical_chance,
    dodge_chance,
    energy_regained,
    finds_weak_spot,
    flee_chance,
    healing_of,
    health_lost,
    health_regained,
    hit_of,
    item_damage,
    item_relief,
    status_rolls,
    usual_damage,
)
from apps.expeditions.rules.fighters import Fighter
from apps.expeditions.rules.messages import BattleLogCode, ExpeditionRefusal


def begin(
    content: Catalogue,
    seed: str,
    ranger: Fighter,
    enemies: list[Fighter],
    hard: HardZone | None = None,
) -> Battle:
    battle = Battle(
        seed, [ranger, *enemies], hard_zone=hard.key if hard and hard.heavy_chance else None
    )
    rng = seeded(seed, "intents")
    _choose_intents(content, battle, rng)
    _wind_up(content, battle, rng)
    return battle


def require_valid(content: Catalogue, battle: Battle, move: BattleMove) -> None:
    """Whether the ranger has the consumable is for the caller to see."""
    if battle.outcome:
        raise Refusal(ExpeditionRefusal.NOT_FIGHTING)
    known = {
        MoveKind.SKILL.value: battle.ranger.skills,
        MoveKind.ITEM.value: list(content.table(Consumable)),
    }
    if move.act not in list(MoveKind) or move.key not in known.get(move.act, [move.key]):
        raise Refusal(ExpeditionRefusal.UNKNOWN_ORDER)
    if move.target not in (None, *battle.targets):
        raise Refusal(ExpeditionRefusal.BAD_TARGET)
    if (
        move.act == MoveKind.SKILL
        and (cost := content.get(Skill, move.key).cost) > battle.ranger.energy
    ):
        raise Refusal(ExpeditionRefusal.NOT_ENOUGH_ENERGY, count=cost)


def play_round(content: Catalogue, battle: Battle, move: BattleMove) -> None:
    """The dice depend on the battle and the round alone, so nothing can be rolled again."""
    require_valid(content, battle, move)
    battle.round += 1
    _Round(content, battle, seeded(battle.seed, battle.round)).play(move)


def rehearse_opening(content: Catalogue, battle: Battle, rng: Random) -> Battle:
    """A copy in which the enemies who are faster than the ranger have played, with these dice."""
    copy = battle.rehearsal()
    _Round(content, copy, rng).open()
    return copy


def _choose_intents(content: Catalogue, battle: Battle, rng: Random) -> None:
    """Shown to the player in advance, which is what makes guarding a choice."""
    chance = content.one(BattleTuning).enemy_skill_chance
    for enemy in battle.enemies:
        usable = [key for key in enemy.skills if content.get(Skill, key).cost <= enemy.energy]
        enemy.intent = usable[0] if enemy.standing and usable and rng.random() < chance else None


def _wind_up(content: Catalogue, battle: Battle, rng: Random) -> None:
    """One enemy at a time."""
    if battle.hard_zone is None or battle.outcome:
        return
    hard = content.get(HardZone, battle.hard_zone)
    able = [each for each in battle.enemies if each.standing and hard.stagger not in each.statuses]
    if able and rng.random() < hard.heavy_chance:
        enemy = rng.choice(able)
        enemy.intent, enemy.winding_up = None, hard.heavy_power


class _Round:
    def __init__(self, content: Catalogue, battle: Battle, rng: Random) -> None:
        self.content, self.battle, self.rng = content, battle, rng
        self.tuning, self.fighters = content.one(BattleTuning), battle.fighters

    def play(self, move: BattleMove) -> None:
        battle = self.battle
        lull = not any(enemy.winding_up for enemy in battle.enemies)
        # Guarding and items come before any hit, and no status can waste them.
        at_once = move.act in (MoveKind.GUARD, MoveKind.ITEM)
        for at in self._by_speed(ranger_first=at_once):
            if self.fighters[at].standing and not battle.outcome:
                self._turn(at, move if at == 0 else self._enemy_move(at), at_once and at == 0)
        battle.ranger.guarding = False
        if not battle.outcome and battle.round >= self.tuning.most_rounds:
            self._say(BattleLogCode.STALEMATE)
            battle.outcome = Outcome.FLED
        _choose_intents(self.content, battle, self.rng)
        # Never two rounds running, so that the ranger has time to strike back.
        if lull:
            _wind_up(self.content, battle, self.rng)

    def open(self) -> None:
        for at in takewhile(lambda at: at != 0, self._by_speed(ranger_first=False)):
            if self.fighters[at].standing and not self.battle.outcome:
                self._turn(at, self._enemy_move(at), unstoppable=False)

    def _by_speed(self, ranger_first: bool) -> list[int]:
        return sorted(
            range(len(self.fighters)),
            key=lambda at: (not (ranger_first and at == 0), -self.fighters[at].stats[Stat.SPEED]),
        )

    def _enemy_move(self, at: int) -> BattleMove:
        intent = self.fighters[at].intent
        return BattleMove(MoveKind.SKILL, intent) if intent else BattleMove(MoveKind.ATTACK)

    def _turn(self, at: int, move: BattleMove, unstoppable: bool) -> None:
        fighter = self.fighters[at]
        suffered = [self.content.get(Status, key) for key in sorted(fighter.statuses)]
        halted = next((each for each in suffered if self.rng.random() < each.skip_chance), None)
        if halted and not unstoppable:
            self._say(BattleLogCode.LOSES_TURN, target=at, status=halted.key)
        elif fighter.winding_up:
            self._deal_heavy_blow(at)
        else:
            self._act(at, move)
        fighter.winding_up = 0
        for status in suffered:
            self._endure(at, status)
        if fighter.standing and not self.battle.outcome:
            self._regain(
                at, fighter.effect(Effect.REGEN_HEALTH), fighter.effect(Effect.REGEN_ENERGY)
            )

    def _act(self, at: int, move: BattleMove) -> None:
        fighter = self.fighters[at]
        if move.act == MoveKind.GUARD:
            fighter.guarding = True
            self._say(BattleLogCode.GUARDS, actor=at)
            self._regain(at, 0, fighter.stats[Stat.ENERGY] * self.tuning.guard_energy)
        elif move.act == MoveKind.FLEE:
            away = self.rng.random() < flee_chance(self.content, fighter, self.battle.enemies)
            self._say(BattleLogCode.FLEES if away else BattleLogCode.CORNERED, actor=at)
            self.battle.outcome = Outcome.FLED if away else None
        elif move.act == MoveKind.ITEM:
            self._use(self.content.get(Consumable, move.key))
        elif move.act == MoveKind.SKILL:
            skill = self.content.get(Skill, move.key)
            fighter.energy = max(0, fighter.energy - skill.cost)
            self._say(BattleLogCode.USES_SKILL, actor=at, skill=skill.key)
            self._regain(at, healing_of(skill, fighter), 0)
            if skill.power or skill.status:
                for target in self._targets(at, move, skill.hits_all):
                    self._strike(at, target, skill)
        else:
            self._say(BattleLogCode.ATTACKS, actor=at)
            self._strike(at, self._targets(at, move, False)[0], None)

    def _deal_heavy_blow(self, at: int) -> None:
        self._say(BattleLogCode.HEAVY_BLOW, actor=at)
        self._strike(at, 0, None)
        if self.battle.ranger.guarding:
            self._stagger(at, BattleLogCode.PARRIED)

    def _stagger(self, at: int, line: BattleLogCode) -> None:
        enemy, hard = self.fighters[at], self.battle.hard_zone
        if hard and enemy.winding_up and not self.battle.outcome:
            enemy.winding_up = 0
            self._say(line, target=at)
            self._afflict(at, self.content.get(HardZone, hard).stagger)

    def _targets(self, at: int, move: BattleMove, everyone: bool) -> list[int]:
        """If a counter or a status has felled the chosen enemy, the hit goes to the next."""
        standing = [0] if at else self.battle.targets
        if everyone:
            return standing
        return [move.target if move.target in standing else standing[0]]

    def _strike(self, at: int, target_at: int, skill: Skill | None, counter: bool = False) -> None:
        attacker, target, content = self.fighters[at], self.fighters[target_at], self.content
        hit = hit_of(attacker, skill)
        if self.rng.random() < dodge_chance(content, attacker, target):
            self._say(BattleLogCode.DODGES, target=target_at)
            return
        if hit.power:
            self._wound(attacker, target_at, hit)
        for status, per_cent in status_rolls(attacker, skill):
            if self.rng.random() * 100 < per_cent and not target.guarding:
                self._afflict(target_at, status)
        riposte = target.effect(Effect.COUNTER_MAGICAL if hit.magical else Effect.COUNTER_PHYSICAL)
        if not counter and target.standing and self.rng.random() * 100 < riposte:
            self._say(BattleLogCode.COUNTERS, actor=target_at)
            self._strike(target_at, at, None, counter=True)

    def _wound(self, attacker: Fighter, target_at: int, hit: Hit) -> None:
        target, spread = self.fighters[target_at], self.tuning.damage_spread
        damage = usual_damage(self.content, attacker, target, hit)
        damage *= self.rng.uniform(1 - spread, 1 + spread)
        weak_spot = finds_weak_spot(hit.element, target)
        line = BattleLogCode.WEAK_SPOT if weak_spot else BattleLogCode.HIT
        if self.rng.random() < critical_chance(self.content, attacker, target):
            damage, line = damage * self.tuning.critical_factor, BattleLogCode.CRITICAL_HIT
        self._hurt(target_at, damage, line)
        if weak_spot:
            self._stagger(target_at, BattleLogCode.BROKEN)

    def _use(self, item: Consumable) -> None:
        ranger = self.battle.ranger
        self._say(BattleLogCode.USES_ITEM, actor=0, consumable=item.key)
        self.battle.used = sorted({*self.battle.used, item.key})
        self._regain(0, *item_relief(item, ranger))
        if item.cures and ranger.statuses:
            ranger.statuses = {}
            self._say(BattleLogCode.CURED, target=0)
        for at in self.battle.targets:
            if item.damage:
                self._hurt(
                    at, item_damage(self.content, item, self.fighters[at]), BattleLogCode.HIT
                )
                if finds_weak_spot(item.element, self.fighters[at]):
                    self._stagger(at, BattleLogCode.BROKEN)
            if item.status:
                self._afflict(at, item.status)

    def _afflict(self, at: int, status: str) -> None:
        if self.fighters[at].standing:
            self.fighters[at].statuses[status] = self.content.get(Status, status).turns
            self._say(BattleLogCode.AFFLICTED, target=at, status=status)

    def _endure(self, at: int, status: Status) -> None:
        fighter = self.fighters[at]
        if status.key not in fighter.statuses or not fighter.standing or self.battle.outcome:
            return
        fighter.statuses[status.key] -= 1
        if not fighter.statuses[status.key]:
            del fighter.statuses[status.key]
        if status.damage_share:
            lost = fighter.stats[Stat.HEALTH] * status.damage_share
            self._hurt(at, lost, BattleLogCode.SUFFERS, status=status.key)

    def _hurt(self, at: int, damage: float, line: BattleLogCode, **params: Any) -> None:
        fighter, lost = self.fighters[at], health_lost(damage)
        fighter.health = max(0, fighter.health - lost)
        self._say(line, target=at, count=lost, **params)
        if not fighter.standing:
            fighter.winding_up = 0
            self._say(BattleLogCode.FALLS, target=at)
            if not at or not self.battle.targets:
                self.battle.outcome = Outcome.WON if at else Outcome.LOST

    def _regain(self, at: int, health: float, energy: float) -> None:
        fighter = self.fighters[at]
        if (healed := health_regained(fighter, health)) > 0:
            fighter.health += healed
            self._say(BattleLogCode.HEALS, target=at, count=healed)
        if (rested := energy_regained(fighter, energy)) > 0:
            fighter.energy += rested
            self._say(BattleLogCode.RECOVERS, target=at, count=rested)

    def _say(self, line: BattleLogCode, **params: Any) -> None:
        self.battle.log.append({"code": line.name, "round": self.battle.round, **params})
