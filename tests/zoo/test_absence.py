"""Whoever leaves with no warning showing loses no animal to neglect."""

from copy import deepcopy

import pytest

from apps.zoo.rules import absence, checks
from apps.zoo.rules.construction import plan_build
from apps.zoo.rules.messages import ZooEvent
from apps.zoo.rules.state import Source
from tests.support.content import fixed_content
from tests.support.sandbox import Sandbox


def test_a_zoo_goes_on_holiday_2880_ticks_after_its_player_was_last_seen(box):
    box.tick(7)
    box.tick(2879, away=True)
    assert not box.zoo.on_holiday
    box.tick(100, away=True)
    assert (box.zoo.on_holiday, box.zoo.clock) == (True, 2887)
    assert len(box.journal(ZooEvent.HOLIDAY_STARTED)) == 1


def test_any_action_ends_a_holiday_and_a_refused_one_does_not(box):
    absence.start_holiday(box.estate)
    box.refusal(plan_build, "food", 1, 1)
    assert box.zoo.on_holiday
    box.act(plan_build, "food", 1, 2)
    assert not box.zoo.on_holiday
    assert box.journal(ZooEvent.HOLIDAY_ENDED) == ["The zoo is open again."]


def test_whatever_goes_wrong_during_an_absence_leaves_1440_ticks_on_return():
    box = Sandbox(coins=0, visitor_tuning={"default": {"ticket_factor": 0}})
    box.couple()
    box.lodge(state="nursery", baby=True)
    box.lodge()
    assert not any(animal.dangers for animal in box.estate.animals)
    box.tick(10_000, away=True)
    box.come_back()
    assert [animal.dangers for animal in box.estate.animals] == [
        {"hunger": [24, 2880 + 1440]},
        {"hunger": [24, 2880 + 1440]},
        {"baby_not_placed": [15, 2880 + 1440]},
        {"adult_not_placed": [2, 2880 + 1440]},
    ]
    box.tick(1439)
    assert box.estate.departed == []
    box.tick()
    assert len(box.estate.departed) == 4


def test_a_return_never_shortens_a_danger_and_lengthens_it_only_once(box):
    baby = box.lodge(state="nursery", baby=True)
    box.tick(20, away=True)
    box.come_back()
    box.tick(2500, away=True)
    box.come_back()
    assert baby.dangers == {"baby_not_placed": [15, 3615]}


def test_a_warning_that_was_showing_can_kill_during_an_absence_but_starts_no_chain():
    box = Sandbox(dangers={"biome": {"ticks": 10}, "alone": {"ticks": 10}})
    box.ground((1, 2), biome="desert")
    warned, widowed = box.couple()
    box.tick(100, away=True)
    assert (warned.state, widowed.state) == ("dead", "placed")
    assert list(widowed.dangers) == ["alone"]


def test_a_danger_that_someone_else_starts_in_the_hour_the_player_left_counts_as_unseen(box):
    rabbit, _ = box.couple(source=Source.BORN)
    box.publish(species={"rabbit": {"coldest": 19, "ideal_temperature": 20}})
    box.touch()
    returning_at_once = deepcopy(box)
    box.tick(2880, away=True)
    box.come_back()
    assert rabbit.dangers["temperature"][1] == 2880 + 1440

    returning_at_once.come_back()
    assert returning_at_once.estate.animals[0].dangers == {"temperature": [0, 3750]}


def test_the_starter_pair_waits_at_reception_with_no_timer(box):
    starter = box.lodge(source=Source.SHELTER, ready=True)
    box.tick(48)
    assert starter.dangers == {}


@pytest.mark.parametrize(("ticks", "refused"), [(2880, ["hunger"]), (2881, [])])
def test_a_danger_shorter_than_an_absence_cannot_be_published(ticks, refused):
    content = fixed_content(dangers={"hunger": {"ticks": ticks}})
    assert [problem.key for problem in checks.absence_promise(content)] == refused
