"""Each figure that the ranger's screens promise, against what then happens."""

import re
from copy import deepcopy
from statistics import fmean

import pytest

from apps.content.queries import live_content
from apps.equipment import operations as gear
from apps.equipment.rules.content import Armour, Weapon
from apps.expeditions import operations
from apps.expeditions.models import Expedition
from apps.expeditions.rules.battle import BattleMove
from apps.expeditions.rules.rounds import play_round
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from tests.support.pages import post, text_of
from tests.support.ranger import give_supplies

ROUNDS = 1500


def roll(effect, value, subject=None):
    return {"affix": "fury", "effect": effect, "subject": subject, "value": value}


@pytest.fixture
def stage(zoo, zone):
    """Sets out, then changes the ranger and the poacher."""

    def stage(ranger=None, **enemy):
        battle = operations.set_out(zoo.pk, zone).battle
        battle.enemies[0].stats["speed"] = enemy.pop("speed", 9)
        for fighter, changes in ((battle.ranger, ranger or {}), (battle.enemies[0], enemy)):
            for name, value in changes.items():
                setattr(fighter, name, value)
        Expedition.objects.update(battle=battle.to_json())
        return battle

    return stage


def shown(owner, pattern, url="/battle/"):
    return int(re.search(pattern, text_of(owner.get(url)))[1])


def outcomes(battle, move):
    """The same round, with many other dice."""
    content = live_content()
    for seed in range(ROUNDS):
        copy = deepcopy(battle)
        copy.seed = str(seed)
        play_round(content, copy, move)
        yield copy


def counts(battle, code, target):
    return [
        line.get("count")
        for line in battle.log
        if (line["code"], line.get("target")) == (code, target)
    ]


@pytest.mark.parametrize(
    ("enemy", "damage", "listed"),
    [
        ({}, 16, r"loses (\d+) HP"),
        ({"element": "fire"}, 10, r"(\d+) if it resists"),  # 16 × 0.6
        ({"weakness": "fire"}, 24, r"(\d+) if weak"),  # 16 × 1.5
    ],
)
def test_a_firecracker_deals_what_it_says(owner, zoo, stage, enemy, damage, listed):
    give_supplies(zoo, "firecracker", 1)
    stage(**enemy)
    promised = shown(owner, r"Firecracker ×1 \D*(\d+)")
    battle = operations.make_move(zoo.pk, BattleMove("item", "firecracker")).battle
    assert counts(battle, "HIT", 1) == [promised] == [damage]
    assert shown(owner, listed, "/encyclopaedia/?chapter=consumables") == damage


@pytest.mark.parametrize(
    ("item", "ranger", "code"),
    [
        ("bandage", {"health": 1}, "HEALS"),
        ("bandage", {"health": 38}, "HEALS"),
        ("tea", {"energy": 0}, "RECOVERS"),
    ],
)
def test_a_remedy_gives_what_it_says(owner, zoo, stage, item, ranger, code):
    give_supplies(zoo, item, 1)
    stage(ranger)
    promised = shown(owner, r"×1 \w+ (\d+)")
    assert counts(operations.make_move(zoo.pk, BattleMove("item", item)).battle, code, 0) == [
        promised
    ]


@pytest.mark.parametrize(
    ("statuses", "odds"),
    # 0.6 × 2 × 10 / (10 + 9), then × 0.4, × 0.4 × 0.9 and × 0.
    [({}, 63), ({"tangle": 2}, 25), ({"tangle": 2, "chill": 1}, 23), ({"daze": 1}, 0)],
)
def test_fleeing_allows_for_lost_turns(owner, stage, statuses, odds):
    battle = stage({"statuses": statuses})
    assert shown(owner, r"Flee \((\d+)%") == odds
    fled = fmean(each.outcome == "fled" for each in outcomes(battle, BattleMove("flee")))
    assert 100 * fled == pytest.approx(odds, abs=4)


@pytest.mark.parametrize(
    ("ranger", "enemy"), [({"health": 7}, {}), ({}, {"effects": {"status_inflict/daze": 70}})]
)
def test_fleeing_allows_for_what_a_faster_enemy_does_first(owner, stage, ranger, enemy):
    battle = stage(ranger, speed=11, intent=None, **enemy)
    fled = fmean(each.outcome == "fled" for each in outcomes(battle, BattleMove("flee")))
    assert 100 * fled == pytest.approx(shown(owner, r"Flee \((\d+)%"), abs=5)
    assert fled < 0.4


def test_the_odds_give_nothing_away_of_the_dice(owner, stage):
    battle, seen = stage({"health": 7}, speed=11, intent=None), set()
    for battle.seed in "abcd":
        Expedition.objects.update(battle=battle.to_json())
        seen.add(shown(owner, r"Flee \((\d+)%"))
    assert len(seen) == 1


def test_a_turn_that_may_be_lost_says_so(owner, stage):
    battle = stage({"statuses": {"tangle": 2}}, statuses={"daze": 1})
    rounds = list(outcomes(battle, BattleMove("attack")))
    assert shown(owner, r"Chance to act: (\d+)%") == 40
    assert fmean(not counts(each, "LOSES_TURN", 0) for each in rounds) == pytest.approx(
        0.4, abs=0.04
    )
    assert "Next: Turn lost." in text_of(owner.get("/battle/"))
    assert all(counts(each, "LOSES_TURN", 1) for each in rounds)


def test_a_dazed_ranger_is_promised_no_damage(owner, stage):
    stage({"statuses": {"daze": 1}})
    assert "Attack Turn lost." in text_of(owner.get("/battle/"))


def test_hits_and_their_statuses_are_as_announced(owner, stage):
    battle = stage({"effects": {"status_inflict/burn": 40}}, intent="dart", health=999)
    rounds = list(outcomes(battle, BattleMove("skill", "flare")))
    landed = [each for each in rounds if not counts(each, "DODGES", 1)]
    dealt = fmean(hit for each in landed for hit in counts(each, "HIT", 1))
    assert shown(owner, r"Flare 5 EG \D*(\d+) damage") == pytest.approx(dealt, abs=0.6)
    assert shown(owner, r"Flare.*?Burn: (\d+)%") == 61  # 1 − 0.6 × 0.65
    assert fmean(bool(counts(each, "AFFLICTED", 1)) for each in landed) == pytest.approx(
        0.61, abs=0.04
    )
    unburnt = [each for each in rounds if not counts(each, "AFFLICTED", 1)]
    taken = fmean(hit for each in unburnt for hit in counts(each, "HIT", 0))
    assert shown(owner, r"Poison dart About (\d+)") == pytest.approx(taken, abs=0.6)


def test_resistance_shows_as_much_as_counts(owner, zoo, give, stage):
    for key in ("canvas_vest", "sandals"):
        gear.equip(zoo.pk, give(Armour, key, rolls=[roll("elemental_resist", 57, "fire")]).id)
    assert shown(owner, r"Effects of your gear \+(\d+)% resistance", "/ranger/") == 80

    battle = stage(intent=None, element="fire")
    battle.enemies[0].stats["attack"] = 200
    bare = deepcopy(battle)
    bare.ranger.effects = {}
    resisted, whole = (
        sum(hit for each in outcomes(fight, BattleMove("guard")) for hit in counts(each, "HIT", 0))
        for fight in (battle, bare)
    )
    assert resisted / whole == pytest.approx(0.2, abs=0.01)


def test_loot_is_compared_with_all_that_would_be_lost(owner, zoo, give, stage):
    gear.equip(zoo.pk, give(Weapon, "walking_staff", rolls=[roll("regen_pv", 3)]).id)
    stage()
    operations.auto_resolve(zoo.pk)
    page = text_of(owner.get("/battle/"))
    assert "-3 HP a turn" in page
    assert "+ Skill: Whirl − Magical attacks" in page


def test_a_comparison_stops_at_the_caps(owner, zoo, give):
    gear.equip(zoo.pk, give(Armour, "sandals", rolls=[roll("elemental_resist", 57, "fire")]).id)
    vest = give(Armour, "canvas_vest", rolls=[roll("elemental_resist", 57, "fire")])
    with gear.with_ranger(zoo.pk) as editing:
        editing.kit.item(vest.id).stats = dict.fromkeys(vest.stats, 0) | {"attack": -50}
    assert "-9 ATK +23% resistance (Fire)" in text_of(owner.get("/ranger/"))  # From 10 to 1.


def test_a_full_stack_is_not_called_a_full_bag(owner, zoo, zone, stage):
    actions.grant(zoo.pk, coins=1000)
    give_supplies(zoo, "bandage", 99)
    post(owner, f"/zones/{zone}/shop/open/")
    shelf = text_of(owner.get(f"/zones/{zone}/shop/?shelf=item"))
    assert "Your ranger can carry 99 of those, and has 99." in shelf
    stage()
    operations.auto_resolve(zoo.pk)
    page = text_of(owner.get("/battle/"))
    assert "Bandage: your ranger can carry no more of those" in page
    assert "did not fit in the bag" not in page


def test_stamina_is_not_promised_on_holiday(owner, zoo, stage):
    stage()
    assert "One more in" in text_of(owner.get("/ranger/"))
    Zoo.objects.update(on_holiday=True)
    assert "One more in" not in text_of(owner.get("/ranger/"))
