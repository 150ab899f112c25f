"""The week's programme asks for rabbits and foxes."""

import pytest

from apps.conservation.operations import release_animal
from apps.content.queries import live_content
from apps.contracts.operations import answer_contract
from apps.game.operations.starting_over import start_over
from apps.objectives.queries import career_of
from apps.objectives.rules import goals, layout_errands, mission_errands
from apps.objectives.rules.goals import Career, Goal, Situation
from apps.objectives.rules.messages import Hold
from apps.zoo.queries import estate_of
from apps.zoo.rules.habitats.content import DecorationKind
from tests.support.content import starter_content
from tests.support.game import give_animal
from tests.support.missions import age, give_contract, home_bred


def now(zoo):
    return Situation(estate_of(zoo.pk), live_content(), career_of(zoo.pk))


def waits_for(zoo, goal):
    hold = mission_errands.towards(now(zoo), goal).hold
    return hold and hold.why


@pytest.mark.parametrize("goal", [Goal.CONTRACTS, Goal.PRESTIGE])
def test_it_waits_for_a_letter_that_is_open(zoo, goal):
    assert waits_for(zoo, goal) == Hold.LETTERS_COMING
    give_contract(zoo)
    assert waits_for(zoo, goal) is None
    age(zoo, 100)
    assert waits_for(zoo, goal) == Hold.LETTERS_COMING


def test_only_a_contract_that_was_answered_counts(zoo, stranger):
    answered, _ = give_contract(zoo), give_contract(zoo)
    answer_contract(zoo.pk, answered.pk, "mascot_gift", home_bred(zoo).id)
    assert [goals.count(now(each), Goal.CONTRACTS, None) for each in (zoo, stranger)] == [1, 0]


def test_a_release_takes_a_home_bred_animal_of_the_week_and_starting_over_is_none(zoo):
    give_animal(zoo, "rabbit", at=(3, 2))
    home_bred(zoo, "duck", at=(2, 3))
    assert waits_for(zoo, Goal.RELEASES) == Hold.NONE_TO_RELEASE
    rabbit = home_bred(zoo, at=(4, 2))
    assert waits_for(zoo, Goal.RELEASES) is None
    release_animal(zoo.pk, rabbit.id)
    start_over(zoo.pk)
    assert goals.count(now(zoo), Goal.RELEASES, None) == 1


def test_a_decoration_that_is_won_is_neither_counted_nor_suggested(zoo):
    give_animal(zoo, "rabbit", at=(3, 2))
    content, estate = starter_content(), estate_of(zoo.pk)
    situation = Situation(estate, content, Career())
    suggested = layout_errands.towards(situation, Goal.DECORATIONS_UNLOCKED).decoration
    assert content.get(DecorationKind, suggested).research_points > 0
    estate.zoo.unlocked_decorations = ["open_crate", "lighthouse"]
    assert goals.count(situation, Goal.DECORATIONS_UNLOCKED, None) == 1
