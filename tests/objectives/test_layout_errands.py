"""The goals of the layout: what each counts, and that its errands lead all the way to it."""

import pytest

from apps.objectives.rules import layout_errands
from apps.objectives.rules.chain import chain, next_among, steps_left
from apps.objectives.rules.errands import Task
from apps.objectives.rules.goals import Career, Goal, Situation, count
from apps.zoo.rules import construction, founding, land, placement
from apps.zoo.rules.habitats import arranging, decorating, regions
from apps.zoo.rules.state import Estate, Source
from tests.support.content import starter_content
from tests.support.sandbox import Sandbox


def now(box):
    return Situation(box.estate, box.content, Career())


def progress(box, goal):
    return count(now(box), goal, None)


def errand_for(box, goal):
    return layout_errands.towards(now(box), goal)


def run(box, errand):
    at = errand.cell or ()
    match errand.task:
        case Task.DECORATE:
            box.act(decorating.plan_decoration, errand.decoration, *at)
        case Task.UNLOCK:
            box.act(decorating.plan_unlocking, errand.decoration)
        case Task.NAME_HABITAT:
            box.act(regions.plan_naming, errand.habitat, "The Warren")
        case Task.REHOUSE:
            box.act(arranging.plan_rearrangement, "animal", errand.animal.id, *at)
        case Task.LANDSCAPE:
            box.act(land.plan_biome_change, *at, errand.biome)
        case Task.BUY_CELL:
            box.act(land.plan_cell_purchase, *at)
        case Task.BUILD:
            box.act(construction.plan_build, errand.kind, *at)
        case Task.UPGRADE:
            box.act(construction.plan_upgrade, errand.building.id)
        case Task.BUY_ANIMAL:
            box.lodge(errand.species[0], ready=True)
        case Task.PLACE:
            box.act(placement.plan_placement, errand.animal.id, *at)
        case _:
            pytest.fail(f"A dead end: {errand}")


def new_zoo(seed):
    """As the shipped content founds one, but rich, with its pair side by side on the prairie."""
    box = Sandbox(seed=seed)
    box.content, box.estate = starter_content(), Estate(box.zoo)
    founding.furnish(box.estate, box.content)
    box.zoo.coins, box.zoo.research = 10**8, 10**4
    box.building("research", 2)
    prairie = {at for at, cell in box.estate.cells.items() if cell.biome == "prairie" and at[1] > 1}
    x, y = next((x, y) for x, y in sorted(prairie) if (x + 1, y) in prairie)
    first, second = box.estate.animals
    box.move(first, x, y)
    box.move(second, x + 1, y)
    return box


@pytest.mark.parametrize("seed", "abcdefgh")
def test_following_the_errands_meets_every_shipped_objective_and_endangers_nobody(seed):
    box = new_zoo(seed)
    for step in box.ask(steps_left, Career()):
        goal = step.objective.goal
        if goal in layout_errands.GOALS:
            box.building("research", max(box.zoo.research_level, step.opens_at or 0))
            for _ in range(150):
                if progress(box, goal) >= step.target:
                    break
                run(box, errand_for(box, goal))
            assert progress(box, goal) >= step.target, step.objective.key
    assert not any(animal.dangers for animal in box.estate.placed)


def test_no_layout_errand_is_given_until_the_basics_are_claimed():
    box = new_zoo("a")
    every = chain(box.content)
    first = next(each for each in every if each.goal in layout_errands.GOALS)
    basics = [each.key for each in every if each.order < first.order]

    steps = box.ask(steps_left, Career(basics[:-1]))
    laying_out = [step for step in steps if step.objective.goal in layout_errands.GOALS]
    laying_out = [step for step in laying_out if not step.opens_at]
    assert {(step.met, step.errand.hold.code) for step in laying_out} == {(False, "BASICS_FIRST")}

    unmet = [step for step in box.ask(steps_left, Career(basics)) if not step.met]
    assert (next_among(unmet).objective, next_among(unmet).errand.task) == (first, "decorate")


def test_only_liked_enrichment_in_the_same_habitat_counts():
    box = Sandbox()
    box.ground((6, 5), biome="forest")
    box.couple()
    box.put("duck", 1, 3)
    box.act(decorating.plan_decoration, "burrow", 6, 5)
    assert progress(box, Goal.ANIMALS_ENRICHED) == 0
    box.act(decorating.plan_decoration, "burrow", 5, 5)
    assert progress(box, Goal.ANIMALS_ENRICHED) == 2


def test_an_amenity_counts_only_on_a_walkway():
    box = Sandbox()
    box.act(decorating.plan_decoration, "bench", 3, 3)
    assert progress(box, Goal.AMENITIES) == 0
    box.act(decorating.plan_decoration, "bench", 3, 5)
    assert progress(box, Goal.AMENITIES) == 1


def test_companions_count_only_within_one_habitat():
    box = Sandbox()
    box.ground((3, 2), biome="forest")
    box.couple()
    duck = box.put("duck", 3, 2)
    assert progress(box, Goal.COMPANIONS) == 0
    box.move(duck, 2, 3)
    assert progress(box, Goal.COMPANIONS) == 3


@pytest.mark.parametrize(("least", "thriving"), [(76, 1), (77, 0)])
def test_a_habitat_thrives_from_the_published_welfare(least, thriving):
    box = Sandbox(
        habitat_tuning={"default": {"thriving_welfare": least, "without_companion": 0.72}}
    )
    box.couple()
    # Ground 20, room 30, group 15, no enrichment, and 0.72 of the neighbours' 15: 75.8.
    assert progress(box, Goal.BEST_WELFARE) == 76
    assert progress(box, Goal.THRIVING_HABITATS) == thriving


@pytest.mark.parametrize("goal", sorted(layout_errands.GOALS - {Goal.HABITATS_NAMED}))
def test_with_nothing_to_pay_with_the_errand_waits(goal):
    box = Sandbox(coins=0)
    box.couple()
    assert errand_for(box, goal).hold.code in ("SAVING", "NOT_ENOUGH_RESEARCH")


@pytest.mark.parametrize("goal", sorted(layout_errands.GOALS))
def test_a_zoo_with_nothing_on_show_places_an_animal_first(goal):
    box = Sandbox()
    waiting = box.lodge(source=Source.SHELTER, ready=True)
    assert (errand_for(box, goal).task, errand_for(box, goal).animal) == ("place", waiting)


def test_a_full_habitat_is_sent_for_the_cell_that_adds_to_it():
    box = Sandbox()
    box.ground((5, 5), (6, 5), biome="forest")
    box.put("rabbit", 5, 5)
    box.put("rabbit", 6, 5)
    errand = errand_for(box, Goal.ANIMALS_ENRICHED)
    assert (errand.task, errand.cell) == ("buy_cell", (5, 6))


def test_an_animal_is_moved_away_from_a_predator_when_nothing_else_can_be_paid_for():
    box = Sandbox(coins=0)
    box.building("research", 2)
    box.ground((4, 2), (4, 3), (5, 2), (5, 3), biome="forest")
    box.put("fox", 2, 2)
    rabbit = box.put("rabbit", 3, 2)
    before = now(box).layout.residents[rabbit.serial].welfare
    run(box, errand_for(box, Goal.THRIVING_HABITATS))
    assert len(now(box).layout.exhibits) == 2
    assert now(box).layout.residents[rabbit.serial].welfare > before


def test_a_building_is_not_sent_to_a_cell_that_a_crowded_habitat_needs():
    box = Sandbox(objectives={"place_pair": {"goal": "building_units", "building": "gift_shop"}})
    corridor = [(x, 5) for x in range(1, 7)]
    box.ground(*corridor, biome="forest")
    for x in (1, 2, 3):
        box.put("rabbit", x, 5)
    assert box.ask(steps_left, Career())[0].errand.cell == (6, 2)
