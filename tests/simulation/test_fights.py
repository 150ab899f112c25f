"""The shipped content's fights, on a seed that they were not tuned on."""

import pytest

from apps.content.queries import live_content
from apps.equipment.models import Ranger
from apps.equipment.operations import with_ranger
from apps.expeditions.models import Difficulty as DifficultyRow
from apps.expeditions.models import Enemy, Zone, ZoneKind
from apps.expeditions.rules.content import Difficulty
from apps.simulation.fights import measure_fights, outings
from apps.simulation.rangers import Rangers
from tests.support.content import fixed_content, starter_content
from tests.support.ranger import clear_zone, republish


def test_hard_fights_need_thought_and_losing_on_purpose_pays_less_than_winning():
    fights = measure_fights(starter_content(), seed=2, runs=64)

    assert 0.4 <= fights.auto_wins <= 0.7
    assert fights.careful_wins >= 0.9
    assert 0 < fights.losing_pay < fights.retreating_pay < 1


def test_the_easiest_zones_stay_easy():
    content = starter_content()
    gentle = content.get(Difficulty, "gentle")
    assert all(each.cleared for each in outings(content, gentle, gentle, 2, 64, with_care=False))


def test_the_measure_notices_a_zone_that_pays_its_losers():
    """The poacher's sword and bandage sell for $90, and the boss cannot be beaten."""
    content = fixed_content(
        zones={
            "meadow": {
                "enemies": [{"enemy": "poacher", "weight": 1, "from_rank": 1}],
                "boss": "marsh_wisp",
            }
        },
        enemies={"poacher": {"health": 1}, "marsh_wisp": {"health": 10**5, "arcane": 10**4}},
        difficulties={"gentle": {"most_enemies": 1}, "rough": {"most_enemies": 1, "stamina": 1}},
    )
    fights = measure_fights(content, seed=1, runs=8)

    par = 3 * (16 + 90) / 3
    assert (fights.auto_wins, fights.careful_wins) == (0, 0)
    assert fights.losing_pay == pytest.approx(2 * 90 / par)
    assert fights.retreating_pay == pytest.approx(2 * (4 * 16 + 90) / par)


def test_a_scripted_ranger_clears_by_hand_a_zone_where_auto_resolve_loses(zoo):
    Zone.objects.update(difficulty="rough")
    republish(DifficultyRow, "rough", fights=1, strength=1)
    republish(ZoneKind, "meadow", enemies=[{"enemy": "poacher", "weight": 1, "from_rank": 1}])
    republish(Enemy, "poacher", attack=20, speed=99, finesse=1, health=15, skill=None)
    with with_ranger(zoo.pk) as editing:
        editing.kit.add_supplies("bandage", 2)
    assert clear_zone(zoo).stage == "beaten"
    Ranger.objects.update(resting_until=0, expeditions=0)

    rangers = Rangers(live_content(), [zoo.pk])
    rangers.play(0)

    assert rangers.wins == {"rough": 1}
