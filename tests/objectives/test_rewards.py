"""Placing two animals pays $50, or a tenth of a thousand ticks' takings."""

import pytest

from apps.content.queries import live_content
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.objectives.models import FixedReward, RewardShare
from apps.objectives.operations import claim_objective, fix_rewards
from apps.objectives.queries import steps_left
from apps.objectives.rules import chain
from apps.objectives.rules.goals import Career
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of
from tests.support.api import Caller
from tests.support.content import starter_content
from tests.support.game import place_starters, run_ticks
from tests.support.pages import post, text_of, told
from tests.support.ranger import coins, republish
from tests.support.sandbox import Sandbox


@pytest.fixture
def sharing(zoo):
    republish(RewardShare, "all", share=0.1)


def take(zoo, a_tick):
    Zoo.objects.filter(pk=zoo.pk).update(hourly_takings=a_tick, takings_total=10**9)


def rewards_of(zoo):
    steps = steps_left(estate_of(zoo.pk), live_content())
    return {step.objective.key: step.objective.reward for step in steps}


@pytest.mark.parametrize(
    ("a_tick", "so_far", "row", "reward"),
    [
        (0, 10**9, {}, 50),
        (20, 10**9, {}, 2000),
        (12.34, 10**9, {}, 1300),
        (20, 900, {}, 90),
        (20, 400, {}, 50),
        (20, 10**9, {"from_order": 11}, 50),
        (20, 10**9, {"retired": True}, 50),
    ],
)
def test_a_reward_is_its_own_sum_or_a_share_of_takings(a_tick, so_far, row, reward):
    box = Sandbox(reward_shares={"all": {"share": 0.1} | row})
    box.zoo.hourly_takings, box.zoo.takings_total = a_tick, so_far
    assert box.ask(chain.steps_left, Career())[0].objective.reward == reward


def test_no_shipped_reward_is_under_25_ticks_of_an_established_zoos_takings():
    box = Sandbox()
    box.zoo.hourly_takings, box.zoo.takings_total = 10**6, 10**11
    steps = chain.steps_left(box.estate, starter_content(), Career())
    assert min(step.objective.reward for step in steps) >= 25 * 10**6


def test_the_page_and_the_api_show_what_the_claim_pays(zoo, owner, sharing):
    place_starters(zoo)
    take(zoo, 20)
    assert "Place your first two animals $2,000" in text_of(owner.get("/objectives/"))
    assert Caller(zoo.owner).read("objectives/")[0]["objective"]["reward"] == 2000

    assert "$2,000" in told(post(owner, "/zoo/claim/", key="place_pair"))
    assert (coins(zoo), audit()) == (2600, [])


def test_holding_a_claim_back_gains_nothing(zoo, sharing):
    place_starters(zoo)
    run_ticks(24)
    on_the_day, unmet = (rewards_of(zoo)[key] for key in ("place_pair", "research_2"))

    take(zoo, 10_000)
    fix_rewards([zoo.pk], 24)

    assert (unmet, rewards_of(zoo)["research_2"]) == (800, 1_000_000)
    assert claim_objective(zoo.pk, "place_pair").reward == on_the_day < 1000
    assert not FixedReward.objects.filter(key="place_pair").exists()


def test_starting_over_keeps_no_rich_reward_and_pays_none_again(zoo, sharing):
    place_starters(zoo)
    run_ticks(2)
    take(zoo, 10_000)
    fix_rewards([zoo.pk], 2)
    claim_objective(zoo.pk, "first_visitors")
    assert rewards_of(zoo)["place_pair"] == 1_000_000

    start_over(zoo.pk)
    place_starters(zoo)

    assert "first_visitors" not in rewards_of(zoo)
    assert claim_objective(zoo.pk, "place_pair").reward == 50
