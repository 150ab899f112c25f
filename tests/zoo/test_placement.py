import pytest

from apps.zoo.rules.comfort import comfort_of
from apps.zoo.rules.lodging import plan_take_back
from apps.zoo.rules.placement import plan_placement
from apps.zoo.rules.state import Source


def cells_of(box, animal):
    return sorted(at for at, there in box.estate.occupants().items() if there is animal)


def test_a_large_animal_moves_as_a_block_even_over_its_own_cells(box):
    elephant = box.put("elephant", 1, 2)
    assert cells_of(box, elephant) == [(1, 2), (1, 3), (2, 2), (2, 3)]
    box.move(elephant, 2, 3)
    assert cells_of(box, elephant) == [(2, 3), (2, 4), (3, 3), (3, 4)]


@pytest.mark.parametrize(
    ("x", "y", "code"),
    [
        (6, 2, "OUTSIDE_ZOO"),
        (1, 5, "OUTSIDE_ZOO"),
        (2, 2, "CELL_OCCUPIED"),
        (1, 1, "CELL_OCCUPIED"),
    ],
)
def test_every_cell_of_the_block_must_be_owned_and_free(box, x, y, code):
    box.put("rabbit", 3, 3)
    assert box.refusal(plan_placement, box.lodge("elephant", ready=True).id, x, y) == code


def test_a_large_animal_is_judged_on_the_mean_of_its_cells(box):
    box.ground((1, 2), biome="desert", temperature=58)
    box.ground((2, 2), biome="prairie", temperature=10)
    camel = box.put("camel", 1, 2)
    comfort = box.ask(comfort_of, camel)
    assert (comfort.temperature, comfort.survival, comfort.fertility) == (34, 0.5, 0.5)
    assert comfort.safe
    box.ground((1, 2), biome="savanna")
    assert "biome" in camel.dangers  # (0.8 + 0) / 2 is under 0.5


def test_distances_count_from_the_nearest_cell_of_a_block(box):
    box.put("elephant", 1, 2)
    rabbit = box.put("rabbit", 4, 5)
    assert "alone" not in rabbit.dangers
    assert "alone" in box.move(rabbit, 5, 5).dangers


def test_a_placed_animal_keeps_its_footprint_through_a_publish(box):
    old = box.put("rabbit", 1, 2)
    box.publish(species={"rabbit": {"width": 2}})
    assert cells_of(box, box.move(old, 6, 2)) == [(6, 2)]
    assert cells_of(box, box.put("rabbit", 1, 3)) == [(1, 3), (2, 3)]


@pytest.mark.parametrize(
    ("state", "baby", "code", "words"),
    [
        ("transit", False, "IN_TRUCK", "is still in the truck."),
        ("nursery", True, "STILL_GROWING", "is still growing: ready in 15 min."),
        ("reception", False, "STILL_SETTLING", "is still settling in: ready in 2 min."),
        ("for_sale", True, "IN_SALE_SLOT", "is in a sale slot and must be taken back first."),
    ],
)
def test_only_a_ready_animal_can_be_placed(box, state, baby, code, words):
    animal = box.lodge(state=state, baby=baby)
    assert box.refusal(plan_placement, animal.id, 1, 2) == code
    assert box.told == f"{animal.name} {words}"


def test_a_plan_tells_what_a_place_is_worth_before_the_drop(box):
    rabbit = box.put("rabbit", 1, 2)
    box.ground((2, 3), temperature=31)
    mate = box.lodge(ready=True)
    fox = box.lodge("fox", source=Source.ZOO, ready=True)
    beside, hot, far = (box.ask(plan_placement, mate.id, *at) for at in [(2, 2), (2, 3), (6, 5)])
    assert (beside.mates, beside.dangers, beside.harmful) == ([rabbit], [], False)
    assert (hot.dangers, hot.harmful) == (["temperature"], True)
    assert (far.dangers, far.harmful) == (["alone"], False)
    assert box.ask(plan_placement, fox.id, 2, 2).prey == [rabbit]


@pytest.mark.parametrize("lodge", ["nursery", "reception"])
def test_taking_back_from_a_sale_slot_needs_room(box, lodge):
    first, second = (box.lodge(state="for_sale", baby=lodge == "nursery") for _ in range(2))
    assert box.act(plan_take_back, first.id).state == lodge
    assert box.refusal(plan_take_back, first.id) == "NOT_IN_SALE_SLOT"
    assert box.refusal(plan_take_back, second.id) == f"{lodge.upper()}_FULL"
