import pytest

from apps.cities.models import CityRelations
from apps.cities.operations.deals import start_campaign
from apps.content.validation import problems_in
from apps.core.rules.refusals import Refusal
from apps.equipment.operations import equip
from apps.equipment.rules.ranger import RangerState
from apps.objectives.operations import claim_objective
from apps.objectives.queries import career_of
from apps.objectives.rules.chain import Objective, next_among, plan_claim, steps_left
from apps.objectives.rules.goals import Career, Goal
from apps.objectives.rules.messages import ObjectiveEvent
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import accept_bid
from apps.zoo.queries import estate_of
from apps.zoo.rules.construction import plan_build
from apps.zoo.rules.content import Species
from apps.zoo.rules.land import plan_cell_purchase
from apps.zoo.rules.state import Source
from tests.support.cities import add_city
from tests.support.content import fixed_tables
from tests.support.game import place_starters
from tests.support.market import expire_at, put_up
from tests.support.ranger import give_item, set_out
from tests.support.sandbox import Sandbox

PROGRESS = {
    Goal.ANIMALS_PLACED: 5,
    Goal.LAB_ANIMALS_PLACED: 2,
    Goal.RESCUES_PLACED: 1,
    Goal.SPECIES_SHOWN: 2,
    Goal.SPECIES_KEPT: 3,
    Goal.PAIRS: 1,
    Goal.BIRTHS: 15,
    Goal.VISITORS_ADMITTED: 8,
    Goal.UPGRADES: 7,
    Goal.BUILDING_UNITS: 5,
    Goal.RESEARCH_LEVEL: 4,
    Goal.CELLS_BOUGHT: 1,
    Goal.AUCTION_SALES: 11,
    Goal.AUCTION_PURCHASES: 12,
    Goal.RATIONS: 9,
    Goal.CAMPAIGNS: 13,
    Goal.TWINS: 14,
    Goal.MAP_LEVEL: 6,
    Goal.HELIPORT: 0,
    Goal.EXPEDITIONS: 16,
    Goal.ITEMS_WORN: 2,
    Goal.RANGER_LEVEL: 10,
    Goal.HARDEST_CLEARED: 1,
    Goal.CONTRACTS: 18,
    Goal.RELEASES: 19,
    Goal.PRESTIGE: 20,
}


def aiming_at(goal, target=100, building=None):
    return {"place_pair": {"goal": goal, "target": target, "building": building}}


def current(box, *claimed):
    return next_among(box.ask(steps_left, Career(claimed)))


@pytest.mark.parametrize("goal", PROGRESS)
def test_each_goal_counts_its_own_thing(goal):
    box = Sandbox(
        objectives=aiming_at(goal, building="truck" if goal == "building_units" else None)
    )
    box.couple(source=Source.BORN)
    box.couple("duck", y=3)
    box.put("duck", 5, 5, source=Source.RESCUE)
    box.lodge("fox")
    box.building("research", 4)
    box.building("truck", 5)
    box.act(plan_build, "gift_shop", 1, 4)
    box.act(plan_cell_purchase)
    box.tick(2)
    box.zoo.births, box.zoo.food_stock, box.zoo.map_level = 15, 9.9, 6
    box.zoo.prestige = 20
    career = Career(
        species_kept={"rabbit", "duck", "fox"},
        contracts=18,
        releases=19,
        sales=11,
        purchases=12,
        campaigns=13,
        twins=14,
        ranger=RangerState(1, 1, level=10, expeditions=17, hardest_cleared=1),
        ranger_away=True,
        slots_worn={"head", "weapon"},
    )
    assert box.ask(steps_left, career)[0].progress == PROGRESS[goal]


def test_a_target_beyond_the_content_means_all_that_is_offered():
    box = Sandbox(objectives=aiming_at("species_kept", 1000), species={"fox": {"retired": True}})
    others = box.content.table(Species).keys() - {"fox"}
    step = box.ask(steps_left, Career(species_kept=others))[0]
    assert (step.target, step.met) == (len(others), True)
    assert not box.ask(steps_left, Career(species_kept=others ^ {"fox", "duck"}))[0].met


@pytest.mark.parametrize(("goal", "building"), [("building_units", None), ("births", "food")])
def test_a_building_goes_with_the_goal_that_counts_its_units(goal, building):
    problems = problems_in(fixed_tables(objectives=aiming_at(goal, building=building)))
    assert [(problem.key, problem.field) for problem in problems] == [("place_pair", "building")]


def test_objectives_come_in_order_without_the_retired_ones_and_then_end():
    box = Sandbox(objectives={"first_visitors": {"retired": True}})
    assert current(box).objective.key == "place_pair"
    assert current(box, "place_pair").objective.key == "first_purchase"
    assert current(box, *box.content.table(Objective)) is None


def test_an_objective_that_waits_gives_way_and_comes_back():
    box = Sandbox()
    box.couple(source=Source.SHELTER)
    assert current(box, "place_pair").objective.key == "first_purchase"
    box.lodge("duck")
    assert current(box, "place_pair").objective.key == "first_upgrade"
    box.tick()
    assert current(box, "place_pair").objective.key == "first_visitors"
    box.tick(2)
    assert current(box, "place_pair", "first_visitors").objective.key == "first_purchase"


def test_an_objective_is_not_suggested_before_its_gate_but_pays_whenever_it_is_met():
    box = Sandbox(
        objective_gates={"four_species": {"research_level": 3}},
        objectives={"four_species": {"order": 1, "goal": "cells_bought", "target": 1}},
    )
    gated = box.ask(steps_left, Career())[0]
    assert (gated.errand.hold.code, gated.errand.hold.params) == ("RESEARCH_FIRST", {"level": 3})
    assert current(box).objective.key == "place_pair"
    box.building("research", 3)
    assert current(box, "first_upgrade", "research_2").objective.key == "four_species"
    box.building("research", 1)
    box.act(plan_cell_purchase)
    assert box.act(plan_claim, Career(), "four_species").reward == 300


def test_when_all_wait_the_first_is_shown():
    box = Sandbox(coins=0)
    box.couple(source=Source.SHELTER)
    step = current(box, "place_pair", "first_visitors")
    assert (step.objective.key, step.errand.hold.code) == ("first_purchase", "SAVING")


def test_an_objective_pays_only_when_met_but_in_any_order():
    box = Sandbox(coins=0)
    box.building("food", 2)
    assert box.refusal(plan_claim, Career(), "place_pair") == "OBJECTIVE_NOT_MET"
    assert box.refusal(plan_claim, Career(), "fame") == "OBJECTIVE_NOT_OPEN"
    box.act(plan_claim, Career(), "first_upgrade")
    assert box.zoo.coins == 100
    assert box.journal(ObjectiveEvent.OBJECTIVE_MET) == [
        "Objective met: Upgrade a building. Reward: $100."
    ]


def test_an_objective_pays_each_zoo_once(zoo, stranger):
    for each in (zoo, stranger):
        place_starters(each)
        claim_objective(each.pk, "place_pair")
        with pytest.raises(Refusal, match="OBJECTIVE_NOT_OPEN"):
            claim_objective(each.pk, "place_pair")
        assert estate_of(each.pk).zoo.coins == 650


def test_a_career_is_read_in_one_query(zoo, stranger, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert career_of(zoo.pk) == Career(
            set(),
            {"rabbit"},
            ranger=RangerState(0, zoo.pk),
            slots_worn=set(),
            slots_in_bag=set(),
            programme_species=["rabbit", "fox"],
        )
    lot = put_up(zoo, species="duck")
    place_bid(stranger.pk, lot.id, 40)
    expire_at(lot.ends_at)
    assert (career_of(zoo.pk).bids_to_answer, career_of(stranger.pk).lots_led) == (1, 1)
    accept_bid(zoo.pk, lot.id)
    start_campaign(zoo.pk, add_city(zoo), "billboards")
    CityRelations.objects.filter(zoo=zoo).update(twins=[7, 8])
    equip(zoo.pk, give_item(zoo))
    set_out(zoo)

    mine, theirs = career_of(zoo.pk), career_of(stranger.pk)
    assert mine.species_kept == theirs.species_kept == {"rabbit", "duck"}
    assert (mine.sales, mine.purchases, theirs.sales, theirs.purchases) == (1, 0, 0, 1)
    assert (mine.campaigns, mine.twins, theirs.campaigns, theirs.twins) == (1, 2, 0, 0)
    assert (mine.slots_worn, mine.slots_in_bag, theirs.slots_worn) == ({"weapon"}, set(), set())
    assert (mine.ranger.expeditions, mine.ranger_away, theirs.ranger_away) == (1, True, False)
