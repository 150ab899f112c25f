import pytest

from apps.core.rules.refusals import Refusal
from apps.game.operations.objectives import claim_objective
from apps.game.rules.messages import GameEvent
from apps.game.rules.objectives import Goal, Objective, next_step, plan_claim
from apps.zoo.queries import estate_of
from apps.zoo.rules.construction import plan_build
from apps.zoo.rules.state import Source
from tests.support.game import place_starters
from tests.support.sandbox import Sandbox

PROGRESS = {
    Goal.ANIMALS_PLACED: 3,
    Goal.VISITORS_ADMITTED: 8,
    Goal.LAB_ANIMALS_PLACED: 1,
    Goal.UPGRADES: 7,
    Goal.BIRTHS: 5,
    Goal.SPECIES_SHOWN: 2,
    Goal.RESEARCH_LEVEL: 4,
}


@pytest.mark.parametrize("goal", PROGRESS)
def test_each_goal_counts_its_own_thing(goal):
    box = Sandbox(objectives={"place_pair": {"goal": goal, "target": 100}})
    box.couple(source=Source.BORN)
    box.put("duck", 3, 2)
    box.lodge("fox")
    box.building("research", 4)
    box.building("truck", 5)
    box.act(plan_build, "gift_shop", 1, 3)
    box.zoo.births = 5
    box.tick(2)
    assert box.ask(next_step, set()).progress == PROGRESS[goal]


def test_objectives_come_in_order_without_the_retired_ones_and_then_end():
    box = Sandbox(objectives={"first_visitors": {"retired": True}})
    assert box.ask(next_step, set()).objective.key == "place_pair"
    assert box.ask(next_step, {"place_pair"}).objective.key == "first_purchase"
    assert box.ask(next_step, box.content.table(Objective)) is None


def test_only_the_current_objective_pays_and_only_when_met():
    box = Sandbox(coins=0)
    box.building("food", 2)
    box.put("rabbit", 1, 2)
    assert box.refusal(plan_claim, set(), "place_pair") == "OBJECTIVE_NOT_MET"
    assert box.refusal(plan_claim, set(), "first_upgrade") == "NOT_CURRENT_OBJECTIVE"
    box.put("rabbit", 2, 2)
    box.act(plan_claim, set(), "place_pair")
    assert box.zoo.coins == 50
    assert box.journal(GameEvent.OBJECTIVE_MET) == [
        "Objective met: Place your first two animals. Reward: $50."
    ]


def test_an_objective_pays_each_zoo_once(zoo, stranger):
    for each in (zoo, stranger):
        place_starters(each)
        claim_objective(each.pk, "place_pair")
        with pytest.raises(Refusal, match="NOT_CURRENT_OBJECTIVE"):
            claim_objective(each.pk, "place_pair")
        assert estate_of(each.pk).zoo.coins == 650
