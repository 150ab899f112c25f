"""Fights in round figures: no luck, and between equals of 10 a plain hit takes 10 HP."""

from dataclasses import replace

from apps.equipment.rules.content import Stat
from apps.expeditions.rules import rounds
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.rules.content import Difficulty, Enemy
from apps.expeditions.rules.fighters import enemy_fighter, ranger_fighter
from tests.support.content import fixed_content
from tests.support.ranger import plain_item

EVEN = {stat.value: 10 for stat in Stat} | {"health": 100}
NO_LUCK = {
    "damage_scale": 2,
    "damage_spread": 0,
    "critical_chance": 0,
    "critical_per_finesse": 0,
    "critical_factor": 2,
    "dodge_chance": 0,
    "enemy_skill_chance": 0,
}
ATTACK = BattleMove("attack")


def affix(effect, value, subject=None):
    return {"affix": "any", "effect": effect, "subject": subject, "value": value}


class Arena:
    """The ranger's `bonus` and `rolls` come from a worn item, as they do in the game."""

    def __init__(
        self, *rolls, bonus=None, weapon="sword", enemy=None, enemies=1, level=1, **tuning
    ):
        self.content = content = fixed_content(
            battle_tuning={"default": NO_LUCK | tuning},
            ranger_tuning={"default": EVEN | {"growth": 0}},
            skills={"dart": {"status_chance": 100}, "flare": {"status_chance": 0}},
        )
        self.item = plain_item(content, weapon, rolls, **{"health": 0} | (bonus or {}))
        self.enemy_kind = replace(content.get(Enemy, "poacher"), **EVEN | (enemy or {}))
        self.count, self.level = enemies, level
        self.begin("arena")

    def begin(self, seed):
        gentle = self.content.get(Difficulty, "gentle")
        band = [enemy_fighter(self.enemy_kind, gentle) for _ in range(self.count)]
        self.ranger, self.enemy = ranger_fighter(self.content, self.level, [self.item]), band[0]
        self.battle = rounds.begin(self.content, seed, self.ranger, band)
        return self

    def play(self, *moves):
        """Everyone's HP afterwards, the ranger's first. With no move, one attack."""
        for move in moves or [ATTACK]:
            rounds.play_round(self.content, self.battle, move)
        return [fighter.health for fighter in self.battle.fighters]

    def said(self, code, **params):
        wanted = {"code": code, **params}.items()
        return any(wanted <= line.items() for line in self.battle.log)

    def tries(self, code, move=ATTACK, **params):
        """For each of many first rounds, whether it had that line."""
        for seed in range(2000):
            self.begin(str(seed)).play(move)
            yield self.said(code, **params)
