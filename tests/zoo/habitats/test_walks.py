"""The walk from the gate at (2, 1), whose front corners are (1, 1) and (2, 1); and gift shops."""

import pytest

from apps.zoo.rules import construction, scores, visitors
from apps.zoo.rules.habitats.decorating import plan_decoration
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.state import block
from apps.zoo.rules.tuning import VisitorTuning


def steps_to(box, animal):
    return box.ask(survey).residents[animal.serial].exhibit.steps


def far_wood(box):
    """Two rabbits in a wood at the right of the front row."""
    box.ground((5, 5), (6, 5), biome="forest")
    box.put("rabbit", 5, 5)
    return box.put("rabbit", 6, 5)


def test_visitors_go_round_a_habitat_and_not_through_it(box):
    # Along the buildings to corner (6, 1), then down the outer fence to (6, 4).
    assert steps_to(box, far_wood(box)) == 4 + 3
    assert box.ask(scores.attractiveness).walk == pytest.approx(0.5 + 0.5 * 0.5 ** (7 / 3))


def test_a_new_border_is_a_new_walkway(box):
    rabbit = far_wood(box)
    box.ground(*block(1, 2, 4, 4), biome="savanna")
    # Along the buildings to (4, 1), then down the new fence to (4, 4).
    assert steps_to(box, rabbit) == 2 + 3


def test_moving_the_gate_or_building_another_shortens_the_walk(box):
    rabbit = far_wood(box)
    before = box.zoo.attractiveness
    second = box.act(construction.plan_build, "ticket_office", 6, 4)
    assert (steps_to(box, rabbit), box.zoo.attractiveness > before) == (0, True)
    box.act(construction.plan_move, second.id, 6, 2)
    assert steps_to(box, rabbit) == 2


def test_an_enclosed_habitat_is_reached_by_a_footbridge(box):
    box.ground((2, 3), (3, 3), biome="fresh_water")
    assert steps_to(box, box.put("duck", 2, 3)) == 4


def test_an_amenity_halves_the_steps_within_its_reach(box):
    rabbit = far_wood(box)
    box.act(plan_decoration, "bench", 6, 3)
    # The sides of cells (5, 2) to (6, 4): two steps along the buildings, and three down.
    assert steps_to(box, rabbit) == 2 + 5 / 2


def test_an_amenity_on_no_walkway_does_nothing(box):
    rabbit = far_wood(box)
    box.act(plan_decoration, "bench", 5, 3)
    assert (steps_to(box, rabbit), box.ask(survey).walks.idle) == (7, {(5, 3)})


def test_a_gift_shop_earns_by_the_share_of_appeal_within_two_cells(box):
    far_wood(box)
    shop = box.act(construction.plan_build, "gift_shop", 1, 2)

    def gift():
        return visitors.prices(box.zoo, box.content.one(VisitorTuning), visitors.Crowd(5)).gift

    plain = gift()
    assert box.zoo.gift_factor == 1
    box.act(construction.plan_move, shop.id, 3, 3)
    assert gift() == pytest.approx(2 * plain)

    box.act(construction.plan_upgrade, shop.id)
    box.act(construction.plan_build, "gift_shop", 1, 2)
    assert box.zoo.gift_factor == pytest.approx((2 * 2 + 1) / 3)
