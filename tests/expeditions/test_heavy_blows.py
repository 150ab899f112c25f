"""A plain hit takes 10 HP and a heavy blow 40, of which a guard lets 35 % through."""

from copy import deepcopy

import pytest

from apps.expeditions.rules import careful, forecasts, rounds, zones
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.rules.content import Difficulty, HardZone
from tests.support.arena import ATTACK, Arena
from tests.support.content import fixed_content

GUARD, FLARE = BattleMove("guard"), BattleMove("skill", "flare")
FIRECRACKER, BANDAGE = BattleMove("item", "firecracker"), BattleMove("item", "bandage")
FIERY, FAST = {"weakness": "fire"}, {"speed": 11}


class HardArena(Arena):
    def begin(self, seed):
        super().begin(seed)
        hard = self.content.get(HardZone, "rough")
        self.battle = rounds.begin(self.content, seed, self.ranger, self.battle.enemies, hard)
        return self

    def careful_move(self, **supplies):
        return careful.next_move(self.content, self.battle, supplies)


def test_a_heavy_blow_is_announced_and_lands_as_foreseen():
    arena = HardArena(enemy=FAST)
    told = [forecasts.announced_loss(arena.content, arena.enemy, arena.ranger, g) for g in (0, 1)]

    assert (told, arena.play()) == ([40, 14], [60, 90])
    assert arena.play() == [50, 80]


def test_a_guard_staggers_the_dealer_who_loses_the_next_turn():
    arena = HardArena(enemy=FAST)
    assert (arena.play(GUARD), arena.said("PARRIED", target=1)) == ([86, 100], True)
    assert arena.play() == [86, 90]


def test_a_guard_staggers_nobody_else():
    arena = HardArena(bonus={"health": 100})
    arena.play(ATTACK, GUARD)
    assert arena.enemy.statuses == {}


@pytest.mark.parametrize(
    ("enemy", "move", "broken"),
    [
        (FIERY, FLARE, True),
        (FIERY, ATTACK, False),
        ({"weakness": "frost"}, FLARE, False),
        (FIERY | FAST, FLARE, False),
        (FIERY | FAST, FIRECRACKER, True),
    ],
)
def test_only_a_hit_on_the_weakness_that_comes_in_time_breaks_it(enemy, move, broken):
    arena = HardArena(enemy=enemy)
    health = arena.play(move)[0]
    assert (health, arena.said("BROKEN")) == (100 if broken else 60, broken)
    assert arena.enemy.statuses.get("daze") is None


def test_one_enemy_winds_up_at_a_time_and_never_two_rounds_running():
    arena, dealers = HardArena(enemies=3, bonus={"health": 10**4}, enemy={"health": 999}), []
    for _ in range(30):
        dealers.append([at for at in (1, 2, 3) if arena.battle.fighters[at].winding_up])
        arena.play()
    assert [len(each) for each in dealers] == [1, 0] * 15
    assert {at for each in dealers for at in each} == {1, 2, 3}


def test_zones_are_hard_from_the_rank_given_and_while_it_is_offered():
    def prizes(**row):
        content = fixed_content(hard_zones={"rough": row})
        return [zones.prize_of(content, each) for each in content.offered(Difficulty)]

    assert (prizes(), prizes(from_rank=1), prizes(retired=True)) == ([0, 500], [500, 500], [0, 0])


def test_the_odds_of_auto_resolve_play_nothing_and_ignore_the_real_dice():
    arena = HardArena(enemy={"health": 70}, dodge_chance=0.3)
    before, odds = deepcopy(arena.battle), forecasts.auto_wins(arena.content, arena.battle)

    assert (0 < odds < 1, arena.battle) == (True, before)
    assert forecasts.auto_wins(arena.content, arena.begin("other").battle) == odds
    assert forecasts.auto_wins(arena.content, Arena().battle) is None


def test_the_careful_fighter_breaks_throws_guards_and_heals():
    assert HardArena(enemy=FIERY).careful_move() == BattleMove("skill", "flare", 1)
    arena = HardArena(enemy=FIERY | FAST)
    assert arena.careful_move(firecracker=1) == GUARD
    arena.ranger.health = 50
    assert (arena.careful_move(firecracker=1), arena.careful_move()) == (FIRECRACKER, GUARD)
    arena.play()
    assert arena.careful_move(bandage=1) == BANDAGE


def test_the_careful_fighter_cannot_see_the_dice():
    arena = HardArena(enemies=2, enemy={"health": 40}, bonus={"health": 200}, damage_spread=0.5)
    while not arena.battle.outcome:
        blind = arena.battle.rehearsal(seed=None)
        assert careful.next_move(arena.content, blind, {}) == arena.careful_move()
        arena.play(arena.careful_move())
    assert arena.battle.outcome == "won"
