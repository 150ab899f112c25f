"""What makes a habitat, and how it keeps its name."""

from copy import deepcopy
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.core.rules.refusals import NotFound
from apps.zoo.rules import construction, routine
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.habitats.regions import habitats_of, plan_naming, remember
from apps.zoo.rules.state import BuildingState, CellState, Estate, ZooState, block
from tests.support.content import fixed_content

CONTENT = fixed_content()
LAND = block(1, 1, 5, 5)
grounds = st.lists(
    st.sampled_from(["prairie", "prairie", "forest", "desert", "building"]),
    min_size=len(LAND),
    max_size=len(LAND),
)


def reshape(estate, ground):
    estate.buildings = []
    for at, what in zip(LAND, ground, strict=True):
        cell = estate.cells.setdefault(at, CellState(0, 0, *at, "prairie", 18))
        if what == "building":
            estate.buildings.append(BuildingState(0, 0, "ticket_office", *at))
        else:
            cell.biome = what


def touch(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def is_in_one_piece(cells):
    reached = {cells[0]}
    for _ in cells:
        reached |= {at for at in cells if any(touch(at, each) for each in reached)}
    return reached == set(cells)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(grounds, min_size=1, max_size=3))
def test_habitats_partition_the_free_land_whatever_it_was_before(history):
    estate = Estate(ZooState(0, 0, "land"))
    for ground in history:
        reshape(estate, ground)
        habitats = habitats_of(estate)
        free = estate.cells.keys() - {(each.x, each.y) for each in estate.buildings}
        home = {at: habitat.id for habitat in habitats for at in habitat.cells}

        assert sorted(at for habitat in habitats for at in habitat.cells) == sorted(free)
        assert len({habitat.id for habitat in habitats}) == len(habitats)
        for habitat in habitats:
            assert {estate.cells[at].biome for at in habitat.cells} == {habitat.biome}
            assert is_in_one_piece(habitat.cells)
        for one, other in combinations(free, 2):
            if touch(one, other) and estate.cells[one].biome == estate.cells[other].biome:
                assert home[one] == home[other]
        walks = survey(estate, CONTENT).walks
        assert all(walks.steps_to(habitat.cells) < 100 for habitat in habitats)

        remember(estate, habitats)
        assert habitats_of(estate) == habitats


def names(box):
    return {habitat.name: len(habitat.cells) for habitat in habitats_of(box.estate)}


def name(box, at, words):
    return box.act(plan_naming, box.ask(survey).habitat_at[at].id, words)


def test_cells_that_touch_only_by_a_corner_are_two_habitats(box):
    box.ground((1, 2), (2, 3), biome="forest")
    assert sorted(len(habitat.cells) for habitat in habitats_of(box.estate)) == [1, 1, 22]


def test_a_name_stays_with_the_larger_part_of_a_habitat_that_is_cut(box):
    number = name(box, (1, 2), "  The   Meadow ").id
    for y in range(2, 6):
        box.act(construction.plan_build, "nursery", 2, y)
    assert names(box) == {"": 4, "The Meadow": 16}
    assert box.ask(survey).habitat_at[6, 5].id == number


def test_a_name_outlives_a_merger_with_a_larger_habitat_and_a_change_of_biome(box):
    box.ground((1, 2), (2, 2), biome="forest")
    name(box, (1, 2), "Copse")
    box.ground((1, 2), (2, 2), biome="desert")
    assert names(box) == {"Copse": 2, "": 22}
    box.ground((1, 2), (2, 2), biome="prairie")
    assert names(box) == {"Copse": 24}


def test_a_cell_that_changes_sides_does_not_take_its_name_along(box):
    box.ground((1, 2), (2, 2), (3, 2), biome="forest")
    name(box, (1, 2), "Copse")
    box.ground((3, 2), biome="prairie")
    assert names(box) == {"Copse": 2, "": 22}


def test_a_large_animal_lives_in_the_habitat_that_holds_most_of_it(box):
    elephant = box.put("elephant", 1, 2)
    box.ground((2, 2), (1, 3), (2, 3), biome="savanna")
    assert box.ask(survey).residents[elephant.serial].exhibit.habitat.biome == "savanna"


def test_a_bad_name_or_an_unknown_habitat_is_refused_and_an_empty_name_clears_it(box):
    number = name(box, (1, 2), "Meadow").id
    for words in "m" * 25, "bell\x07", "\u200b":
        assert box.refusal(plan_naming, number, words) == "BAD_HABITAT_NAME"
    with pytest.raises(NotFound):
        box.ask(plan_naming, number + 1, "Nowhere")
    name(box, (1, 2), " ")
    assert names(box) == {"": 24}


def test_a_second_review_changes_nothing(box):
    box.couple()
    box.ground((1, 2), (4, 4), biome="forest")
    name(box, (4, 4), "Copse")
    before = deepcopy(box.estate)
    box.ask(routine.review)
    assert box.estate == before
