"""Where an objective sends the player, and what it waits for."""

import pytest

from apps.equipment.rules.ranger import RangerState
from apps.objectives.rules import bloodline_errands, layout_errands, mission_errands
from apps.objectives.rules.errands import towards
from apps.objectives.rules.goals import Career, Goal, Situation
from apps.objectives.rules.messages import Detour
from apps.zoo.rules.breeding import plan_pause
from apps.zoo.rules.state import BuildingState, Source, Whereabouts
from tests.support.sandbox import Sandbox


def errand(box, goal, building=None, **career):
    return towards(Situation(box.estate, box.content, Career(**career)), goal, building)


def brief(errand):
    return errand.task, errand.hold and errand.hold.code


@pytest.mark.parametrize("goal", ["animals_placed", "births", "auction_sales", "visitors_admitted"])
def test_a_zoo_with_nothing_is_sent_to_the_shelter(goal):
    box = Sandbox(coins=0)
    box.tick(24)
    assert brief(errand(box, goal)) == ("ask_shelter", None)


ELSEWHERE = {
    *layout_errands.GOALS,
    *bloodline_errands.GOALS,
    *mission_errands.GOALS,
    Goal.BUILDING_UNITS,
}


@pytest.mark.parametrize("goal", sorted({*Goal} - ELSEWHERE))
def test_with_no_money_no_errand_asks_for_any(goal):
    box = Sandbox(coins=0)
    box.couple()
    found = errand(box, goal)
    assert found.hold or found.task == "set_out"


def test_a_pair_takes_a_mate_a_wait_a_placing_and_a_move():
    box = Sandbox()
    box.put("duck", 1, 2)
    assert (brief(errand(box, "pairs")), errand(box, "pairs").species) == (
        ("buy_animal", None),
        ("duck",),
    )
    mate = box.lodge("duck")
    assert brief(errand(box, "pairs")) == ("place", "STILL_SETTLING")
    box.tick(2)
    assert brief(errand(box, "pairs")) == ("place", None)
    box.move(mate, 3, 2)
    assert (errand(box, "pairs").task, errand(box, "pairs").animal) == ("bring_together", mate)


def test_a_birth_is_awaited_unless_the_pair_has_stopped():
    box = Sandbox()
    first, _ = box.couple(source=Source.SHELTER)
    box.tick(10)
    assert errand(box, "births").hold.params == {"ticks": 20}
    box.act(plan_pause, first.id, True)
    assert brief(errand(box, "births")) == ("look_after", None)


def test_a_sale_goes_from_birth_to_answer_and_spares_the_parents():
    box = Sandbox()
    box.couple()
    assert brief(errand(box, "auction_sales")) == ("look_after", "BIRTH_DUE")
    baby = box.lodge(state=Whereabouts.NURSERY, source=Source.BORN, baby=True)
    assert brief(errand(box, "auction_sales")) == ("list", "STILL_GROWING")
    baby.ready = True
    assert (errand(box, "auction_sales").hold, errand(box, "auction_sales").animal) == (None, baby)
    baby.listed = True
    assert brief(errand(box, "auction_sales")) == ("answer", "LOT_RUNNING")
    assert brief(errand(box, "auction_sales", bids_to_answer=1)) == ("answer", None)


def test_no_animal_is_asked_for_that_could_not_be_fed():
    box = Sandbox()
    for x in range(1, 6):
        box.put("rabbit", x, 2)
    found = errand(box, "species_shown")
    assert (found.building.kind, found.detour) == ("food", Detour.FOOD_STORE_FULL)


def test_a_full_zoo_is_sent_for_land_first():
    box = Sandbox()
    assert errand(box, "building_units", "gift_shop").task == "build"
    free = box.estate.cells.keys() - box.estate.occupants()
    box.estate.buildings += [BuildingState(0, 1, "food", *cell) for cell in free]
    found = errand(box, "building_units", "gift_shop")
    assert (found.task, found.detour) == ("buy_cell", Detour.LAND_FULL)


def test_gear_is_worn_if_found_and_otherwise_fought_for():
    box, beaten = Sandbox(), RangerState(1, 1, resting_until=5)
    assert errand(box, "items_worn", slots_in_bag={"head"}).task == "equip"
    assert errand(box, "items_worn", slots_in_bag={"head"}, slots_worn={"head"}).task == "set_out"
    assert errand(box, "items_worn", ranger_away=True).task == "fight"
    assert brief(errand(box, "items_worn", ranger=beaten)) == ("set_out", "RANGER_RESTING")


def test_an_auction_waits_for_a_truck_as_a_purchase_does():
    box = Sandbox()
    assert brief(errand(box, "auction_purchases")) == ("bid", None)
    box.lodge("duck").state = Whereabouts.WAITING
    assert brief(errand(box, "auction_purchases")) == ("bid", "TRUCK_BUSY")
    assert brief(errand(box, "auction_purchases", lots_led=1)) == ("bid", "BID_LEADING")
