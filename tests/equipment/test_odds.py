"""The generator against a shuffled pool, whose odds are counted here card by card."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from apps.equipment.rules.content import Armour, Weapon
from apps.equipment.rules.items import generate
from tests.support.content import fixed_content
from tests.support.odds import fits

WEIGHTS = {"fury": 3, "precision": 2, "venom": 1, "sturdiness": 1}


def weighted(**weights):
    changes = {key: {"weight": weight} for key, weight in weights.items()}
    changes["sturdiness"] = {"applies_to_weapons": True, "weight": 0} | changes.get(
        "sturdiness", {}
    )
    return fixed_content(affixes=changes)


def roll(content, count, spec=Weapon, key="sword"):
    rng, base = Random(1), content.get(spec, key)
    return [generate(content, base, rng) for _ in range(count)]


def keys(item):
    return tuple(each["affix"] for each in item.rolls)


def pool_odds(weights, count):
    """Every shuffle of a pool with one card for each point of weight, read down to `count` keys."""
    pool = [key for key, weight in weights.items() for _ in range(weight)]
    hands = Counter(tuple(dict.fromkeys(shuffle))[:count] for shuffle in permutations(pool))
    return {hand: Fraction(ways, hands.total()) for hand, ways in hands.items()}


@pytest.fixture(scope="module")
def swords():
    return roll(weighted(**WEIGHTS), 100_000)


def test_none_one_and_two_affixes_are_as_likely(swords):
    assert fits((len(item.rolls) for item in swords), dict.fromkeys([0, 1, 2], 1 / 3))


@pytest.mark.parametrize("count", [1, 2])
def test_singles_and_ordered_pairs_have_the_odds_of_the_pool(swords, count):
    hands = [keys(item) for item in swords if len(item.rolls) == count]

    assert fits(hands, pool_odds(WEIGHTS, count))
    assert not fits(hands, pool_odds(WEIGHTS | {"fury": 4}, count))


@pytest.mark.parametrize(("affix", "values"), [("fury", range(5, 16)), ("precision", range(3, 9))])
def test_values_are_even_from_the_lowest_to_the_highest(swords, affix, values):
    rolled = [each["value"] for item in swords for each in item.rolls if each["affix"] == affix]

    assert fits(rolled, dict.fromkeys(values, 1 / len(values)))


def test_only_stat_affixes_enter_the_snapshot_and_the_rest_is_inherited(swords):
    nothing = dict.fromkeys(["health", "energy", "arcane", "wisdom", "speed", "finesse"], 0)
    for item in swords[:500]:
        values = {each["affix"]: each["value"] for each in item.rolls}
        raised = {"attack": 4 + values.get("fury", 0), "defence": values.get("sturdiness", 0)}
        assert (item.stats, item.rarity, item.price) == (nothing | raised, "common", 150)


def test_weights_of_two_and_one_give_two_thirds_and_zero_never():
    items = roll(weighted(fury=2, precision=1, venom=0), 6000)

    assert fits((keys(i)[0] for i in items if i.rolls), {"fury": 2 / 3, "precision": 1 / 3})


def test_a_pool_of_one_gives_one_affix_at_most():
    items = roll(weighted(fury=1, precision=0, venom=0), 3000)

    assert fits(map(keys, items), {(): 1 / 3, ("fury",): 2 / 3})


def test_a_weight_of_two_billion_comes_first_and_leaves_room_for_a_second():
    items = roll(weighted(fury=2 * 10**9, precision=1, venom=0), 300)

    assert set(map(keys, items)) == {(), ("fury",), ("fury", "precision")}


@pytest.mark.parametrize(
    ("spec", "key", "changes", "seen"),
    [
        (Weapon, "sword", {}, {"fury", "precision", "venom"}),
        (Weapon, "walking_staff", {}, {"precision", "venom"}),
        (Weapon, "walking_staff", {"fury": {"weapon_types": []}}, {"fury", "precision", "venom"}),
        (Weapon, "sword", {"venom": {"retired": True}}, {"fury", "precision"}),
        (Armour, "sandals", {}, {"salamander", "sturdiness"}),
        (
            Armour,
            "sandals",
            {"precision": {"armour_slots": [{"slot": "feet"}]}},
            {"precision", "salamander", "sturdiness"},
        ),
    ],
)
def test_only_compatible_affixes_are_drawn(spec, key, changes, seen):
    items = roll(fixed_content(affixes=changes), 300, spec, key)

    assert {affix for item in items for affix in keys(item)} == seen
