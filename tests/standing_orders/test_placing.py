"""Which safe cell the placing order takes. Here appeal follows room alone, from 0.1 to 1."""

from apps.standing_orders.rules import orders, placing
from apps.standing_orders.rules.messages import Hitch
from apps.zoo.rules import scores
from apps.zoo.rules.state import Whereabouts, block
from tests.support.sandbox import Sandbox

ROOM_ALONE = {
    **dict.fromkeys(["ground_weight", "group_weight", "enrichment_weight", "neighbours_weight"], 0),
    "least_appeal": 0.1,
}


def zoo_with_a_pen(cells):
    """Two rabbits that want two cells each, on a strip of prairie in a desert."""
    box = Sandbox(habitat_tuning={"default": ROOM_ALONE}, species_needs={"rabbit": {"room": 2}})
    box.ground(*box.estate.cells, biome="desert")
    box.ground(*block(1, 2, cells, 1), biome="prairie")
    box.couple()
    box.act(orders.plan_animal_orders, True, False, 9)
    return box


def test_it_leaves_out_an_animal_that_would_crowd_the_others_and_says_so():
    box = zoo_with_a_pen(4)
    rabbit = box.lodge(ready=True)
    assert box.ask(orders.home_for, rabbit) is Hitch.TOO_CROWDED
    assert not box.ask(orders.tend_animals)

    box.ground((5, 2), (6, 2), biome="prairie")
    assert box.ask(orders.tend_animals)
    assert rabbit.state == Whereabouts.PLACED


def test_it_prefers_a_habitat_with_room_to_more_fertile_ground():
    box = zoo_with_a_pen(4)
    box.ground((1, 4), (2, 4), biome="prairie", temperature=15)
    home = box.ask(orders.home_for, box.lodge(ready=True))
    assert home.there.y == 4


def test_however_much_room_there_is_it_never_takes_a_lonely_cell():
    box = zoo_with_a_pen(4)
    box.ground(*block(1, 5, 6, 1), biome="prairie")
    assert box.ask(placing.safest_cell, box.lodge(ready=True)).there.y == 2


def test_it_weighs_only_a_few_habitats(monkeypatch):
    box = zoo_with_a_pen(2)
    box.put("rabbit", 5, 4)
    box.ground(*(at for at in block(1, 3, 6, 3) if sum(at) % 2), biome="prairie")
    rabbit, weighed, attractiveness = box.lodge(ready=True), [], scores.attractiveness
    monkeypatch.setattr(
        scores, "attractiveness", lambda *a: weighed.append(a) or attractiveness(*a)
    )
    box.ask(placing.safest_cell, rabbit)
    assert len(weighed) == placing.MOST_HABITATS_WEIGHED
