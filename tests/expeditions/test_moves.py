import json
from copy import deepcopy

import pytest

from apps.core.rules.refusals import Refusal
from apps.expeditions.rules import autopilot, damage
from apps.expeditions.rules.battle import Battle, BattleMove
from apps.expeditions.rules.rounds import play_round
from apps.expeditions.wording import narrate
from tests.support.arena import ATTACK, Arena, affix

GUARD, FLARE = BattleMove("guard"), BattleMove("skill", "flare")


def test_an_attack_has_one_target_and_a_whirl_has_all():
    assert Arena(enemies=3).play(BattleMove("attack", target=2)) == [70, 100, 90, 100]
    assert Arena(enemies=3).play(BattleMove("skill", "whirl")) == [70, 90, 90, 90]


def test_a_hit_meant_for_an_enemy_felled_by_a_counter_goes_to_the_next():
    arena = Arena(affix("counter_physical", 100), enemies=2, enemy={"speed": 11})
    arena.enemy.health = 10
    assert arena.play(BattleMove("attack", target=1)) == [80, 0, 80]


@pytest.mark.parametrize(
    ("enemy", "health"), [({}, 86), ({"weakness": "fire"}, 79), ({"element": "fire"}, 92)]
)
def test_elements(enemy, health):
    assert Arena(enemy=enemy).play(FLARE) == [90, health]


def test_a_guard_comes_first_stops_statuses_restores_energy_and_lasts_one_round():
    arena = Arena(enemy={"speed": 99, "energy": 5}, enemy_skill_chance=1, guard_factor=0.3)
    arena.ranger.energy = 0

    assert (arena.enemy.intent, arena.play(GUARD)) == ("dart", [97, 100])
    assert (arena.ranger.statuses, arena.ranger.energy, arena.enemy.intent) == ({}, 3, None)
    assert arena.play() == [87, 90]


def test_a_fallen_enemy_announces_nothing():
    arena = Arena(enemies=2, enemy={"health": 10}, enemy_skill_chance=1)
    arena.play()
    assert [enemy.intent for enemy in arena.battle.enemies] == [None, "dart"]


def test_consumables_heal_restore_cure_and_burn():
    arena = Arena(enemies=2)
    arena.ranger.health, arena.ranger.energy, arena.ranger.statuses = 50, 0, {"poison": 4}

    assert arena.play(BattleMove("item", "antidote")) == [40, 100, 100]
    assert arena.play(BattleMove("item", "bandage")) == [55, 100, 100]
    assert (arena.play(BattleMove("item", "tea"))[0], arena.ranger.energy) == (35, 5)
    # 16 at once and 10 from the burn, which also takes a tenth off their hits.
    assert arena.play(BattleMove("item", "firecracker")) == [17, 74, 74]


def test_poison_lasts_four_turns():
    arena = Arena()
    arena.enemy.statuses = {"poison": 4}
    assert [arena.play(GUARD)[1] for _ in range(5)] == [94, 88, 82, 76, 76]


@pytest.mark.parametrize(("move", "health"), [(ATTACK, 40), (BattleMove("item", "bandage"), 75)])
def test_a_daze_costs_one_turn_but_never_an_item(move, health):
    arena = Arena()
    arena.ranger.health, arena.ranger.statuses = 50, {"daze": 1}
    assert arena.play(move) == [health, 100]
    assert arena.play() == [health - 10, 90]


def test_every_way_a_fight_ends():
    won, lost, poisoned = Arena(enemy={"health": 10}), Arena(enemy={"attack": 99}), Arena()
    fled, drawn = Arena(flee_chance=1), Arena(most_rounds=5)
    poisoned.ranger.health, poisoned.ranger.statuses = 6, {"poison": 1}

    assert (won.play(), won.battle.outcome) == ([100, 0], "won")
    assert (lost.play(), lost.battle.outcome) == ([0, 90], "lost")
    assert (poisoned.play(), poisoned.battle.outcome) == ([0, 90], "lost")
    assert (fled.play(BattleMove("flee")), fled.battle.outcome) == ([100, 100], "fled")
    assert (drawn.play(*[ATTACK] * 5), drawn.battle.outcome) == ([50, 50], "fled")
    assert Arena(flee_chance=0).play(BattleMove("flee")) == [90, 100]
    assert damage.flee_chance(won.content, won.ranger, won.battle.enemies) == 1
    with pytest.raises(Refusal, match="NOT_FIGHTING"):
        won.play()


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (BattleMove("dance"), "UNKNOWN_ORDER"),
        (BattleMove("item", "sword"), "UNKNOWN_ORDER"),
        # For enemies, for level 2, and for blades.
        *(
            (BattleMove("skill", key), "UNKNOWN_ORDER")
            for key in ("", "dart", "first_aid", "whirl")
        ),
        *((BattleMove("attack", target=at), "BAD_TARGET") for at in (-1, 0, 1, 3)),
    ],
)
def test_a_bad_move_changes_nothing(move, code):
    arena = Arena(enemies=2, weapon="walking_staff")
    arena.enemy.health = 0
    before = deepcopy(arena.battle)
    with pytest.raises(Refusal, match=code):
        arena.play(move)
    assert arena.battle == before


def test_a_stored_battle_goes_on_as_it_would_have():
    luck = {"damage_spread": 0.5, "dodge_chance": 0.3, "enemy_skill_chance": 0.5}
    arena = Arena(affix("status_inflict", 50, "chill"), enemies=2, **luck)
    while not arena.battle.outcome:
        stored = Battle.from_json(json.loads(json.dumps(arena.battle.to_json(), sort_keys=True)))
        play_round(arena.content, stored, ATTACK)
        arena.play()
        assert stored == arena.battle


def test_auto_resolve_heals_when_low_and_spends_no_energy_on_a_sure_hit():
    arena = Arena(level=2, enemies=2)

    def choice():
        return autopilot.next_move(arena.content, arena.battle)

    assert choice() == BattleMove("skill", "whirl", 1)
    arena.enemy.health = 0
    assert choice() == BattleMove("skill", "heave", 2)
    arena.battle.fighters[2].health = 10
    assert choice() == BattleMove("attack", target=2)
    arena.ranger.health = 34
    assert choice() == BattleMove("skill", "first_aid")


def test_a_round_is_told_with_names():
    arena = Arena(enemies=2, enemy={"health": 17})
    arena.play(BattleMove("skill", "heave", 2))
    assert [sentence for _, sentence in narrate(arena.content, arena.battle)] == [
        "Ranger uses Heave-ho.",
        "Poacher B loses 17 HP.",
        "Poacher B is out of the fight.",
        "Poacher A attacks.",
        "Ranger loses 10 HP.",
    ]
