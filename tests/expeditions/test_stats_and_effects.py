"""Each stat and each type of effect changes a fight. Damage is 2 × force² / (force + defence)."""

import pytest

from apps.core.rules.refusals import Refusal
from apps.expeditions.rules.battle import BattleMove
from tests.support.arena import ATTACK, Arena, affix
from tests.support.odds import fits

WISP = {"magical": True, "element": "fire"}
HEAVE = BattleMove("skill", "heave")


def happens(tries, chance):
    return fits(tries, {True: chance, False: 1 - chance})


def test_equals_trade_hits_of_ten():
    assert Arena().play() == Arena(weapon="walking_staff", enemy=WISP).play() == [90, 90]


@pytest.mark.parametrize(
    ("stat", "physical", "magical"),
    [
        ("health", [110, 90], [110, 90]),
        ("attack", [90, 55], [90, 90]),
        ("defence", [95, 90], [90, 90]),
        ("arcane", [90, 90], [90, 55]),
        ("wisdom", [90, 90], [95, 90]),
    ],
)
def test_twenty_more_points(stat, physical, magical):
    assert Arena(bonus={stat: 20}).play() == physical
    assert Arena(bonus={stat: 20}, weapon="walking_staff", enemy=WISP).play() == magical


def test_wisdom_also_heals():
    for bonus, health in ((0, 30), (10, 60)):
        arena = Arena(bonus={"wisdom": bonus}, level=2)
        arena.ranger.health = 10
        assert arena.play(BattleMove("skill", "first_aid")) == [health, 100]


def test_energy_pays_for_one_more_skill():
    assert Arena(bonus={"energy": 5}).play(HEAVE, HEAVE, HEAVE) == [70, 49]
    with pytest.raises(Refusal, match="NOT_ENOUGH_ENERGY"):
        Arena().play(HEAVE, HEAVE, HEAVE)


def test_speed_strikes_first():
    frail = {"health": 10, "speed": 11}
    assert Arena(enemy=frail).play() == [90, 0]
    assert Arena(enemy=frail, bonus={"speed": 2}).play() == [100, 0]


@pytest.mark.parametrize(("bonus", "edge"), [(0, 1), (20, 1.5)])
def test_speed_dodges_and_flees(bonus, edge):
    arena = Arena(bonus={"speed": bonus}, dodge_chance=0.2)
    assert happens(arena.tries("DODGES", target=0), 0.2 * edge)
    assert happens(arena.tries("FLEES", BattleMove("flee")), 0.6 * edge)


@pytest.mark.parametrize(("bonus", "dodged", "critical"), [(0, 0.4, 0.2), (20, 0.2, 0.3)])
def test_finesse_hits_and_hits_hard(bonus, dodged, critical):
    fine = {"finesse": bonus}
    assert happens(Arena(bonus=fine, dodge_chance=0.4).tries("DODGES", target=1), dodged)
    arena = Arena(bonus=fine, critical_per_finesse=0.2)
    assert happens(arena.tries("CRITICAL_HIT", target=1), critical)


def test_a_stat_affix_counts_once_through_the_snapshot():
    assert Arena(affix("stat", 20, "attack"), bonus={"attack": 20}).play() == [90, 55]


def test_health_comes_back_each_turn_up_to_full():
    assert Arena(affix("regen_pv", 3), affix("regen_pv", 1)).play(ATTACK, ATTACK) == [84, 80]


def test_energy_comes_back_each_turn():
    arena = Arena(affix("regen_eg", 3))
    arena.play(HEAVE, HEAVE, HEAVE)
    assert arena.ranger.energy == 4


@pytest.mark.parametrize(
    ("effect", "physical", "magical"), [("counter_physical", 80, 90), ("counter_magical", 90, 80)]
)
def test_a_counter_answers_its_own_kind_of_hit(effect, physical, magical):
    assert Arena(affix(effect, 100)).play() == [90, physical]
    assert Arena(affix(effect, 100), enemy=WISP).play() == [90, magical]


def test_a_critical_hit_multiplies_damage():
    assert Arena(affix("critical_rate", 100)).play() == [90, 80]


@pytest.mark.parametrize(
    ("element", "value", "health"), [("fire", 30, 93), ("frost", 30, 90), ("fire", 150, 98)]
)
def test_resistance_is_to_one_element_and_is_capped(element, value, health):
    assert Arena(affix("elemental_resist", value, element), enemy=WISP).play() == [health, 90]


def test_a_hit_inflicts_the_named_status():
    assert Arena(affix("status_inflict", 100, "poison")).play() == [90, 84]


@pytest.mark.parametrize(
    ("roll", "line"),
    [
        (affix("critical_rate", 25), "CRITICAL_HIT"),
        (affix("counter_physical", 25), "COUNTERS"),
        (affix("status_inflict", 25, "poison"), "AFFLICTED"),
    ],
)
def test_a_value_is_a_chance_in_per_cent(roll, line):
    assert happens(Arena(roll).tries(line), 0.25)
