"""Decorating, moving and swapping, and choosing which cell to buy."""

from apps.zoo.rules import land, placement
from apps.zoo.rules.habitats.arranging import plan_rearrangement
from apps.zoo.rules.habitats.decorating import plan_decoration, plan_removal, plan_unlocking
from apps.zoo.rules.state import block
from tests.support.sandbox import Sandbox


def test_a_decoration_takes_a_cell_and_gives_half_its_price_back(box):
    feeder = box.act(plan_decoration, "feeder", 1, 2)
    assert box.zoo.coins == 10_000 - 100
    assert box.refusal(plan_decoration, "bench", 1, 2) == "CELL_OCCUPIED"
    assert box.refusal(placement.plan_placement, box.lodge(ready=True).id, 1, 2) == "CELL_OCCUPIED"

    assert box.act(plan_removal, feeder.id) == 50
    assert (box.zoo.coins, box.estate.decorations) == (10_000 - 50, [])


def test_a_decoration_needs_its_ground_its_price_and_land(box):
    assert box.refusal(plan_decoration, "raft", 1, 2) == "WRONG_GROUND"
    assert box.told == "“Raft” cannot stand on this biome (Prairie)."
    assert box.refusal(plan_decoration, "gnome", 1, 2) == "UNKNOWN_DECORATION"
    assert box.refusal(plan_decoration, "bench", 9, 9) == "OUTSIDE_ZOO"
    box.zoo.coins = 79
    assert box.refusal(plan_decoration, "bench", 1, 2) == "NOT_ENOUGH_COINS"


def test_research_points_unlock_a_decoration_once(box):
    assert box.refusal(plan_decoration, "statue", 1, 2) == "DECORATION_LOCKED"
    box.zoo.research = 49
    assert box.refusal(plan_unlocking, "statue") == "NOT_ENOUGH_RESEARCH"
    box.zoo.research = 120
    box.act(plan_unlocking, "statue")
    box.act(plan_decoration, "statue", 1, 2)
    assert box.zoo.research == 70
    assert box.refusal(plan_unlocking, "statue") == "ALREADY_UNLOCKED"


def test_an_ornament_changes_no_score(box):
    box.couple()
    box.zoo.unlocked_decorations, before = ["statue"], box.zoo.attractiveness
    box.act(plan_decoration, "statue", 1, 3)
    assert box.zoo.attractiveness == before


def test_any_two_things_of_one_size_swap_for_free_and_moving_back_undoes_it(box):
    rabbit, _ = box.couple()
    bench, gate = box.act(plan_decoration, "bench", 5, 5), box.building("ticket_office")
    coins = box.zoo.coins

    box.act(plan_rearrangement, "animal", rabbit.id, 5, 5)
    box.act(plan_rearrangement, "building", gate.id, 1, 2)
    assert [each.footprint[0] for each in (rabbit, gate, bench)] == [(5, 5), (1, 2), (2, 1)]

    box.act(plan_rearrangement, "building", gate.id, 2, 1)
    box.act(plan_rearrangement, "animal", rabbit.id, 1, 2)
    assert [each.footprint[0] for each in (rabbit, gate, bench)] == [(1, 2), (2, 1), (5, 5)]
    assert box.zoo.coins == coins


def test_large_animals_swap_whole_and_never_with_a_small_one(box):
    first, second = box.put("elephant", 1, 2), box.put("elephant", 4, 4)
    rabbit = box.put("rabbit", 6, 2)
    box.act(plan_rearrangement, "animal", first.id, 5, 5)
    assert (first.footprint, second.footprint) == (block(4, 4, 2, 2), block(1, 2, 2, 2))
    assert box.refusal(plan_rearrangement, "animal", rabbit.id, 1, 2) == "SIZES_DIFFER"
    assert box.refusal(plan_rearrangement, "animal", second.id, 5, 2) == "CELL_OCCUPIED"


def test_a_swap_leaves_no_decoration_on_the_wrong_ground_nor_an_animal_in_the_air(box):
    box.ground((1, 2), biome="fresh_water")
    duck, _ = box.put("duck", 1, 2), box.act(plan_decoration, "bench", 2, 2)
    assert box.refusal(plan_rearrangement, "animal", duck.id, 2, 2) == "WRONG_GROUND"
    waiting = box.lodge(ready=True)
    assert box.refusal(plan_rearrangement, "animal", waiting.id, 3, 3) == "NOT_ON_THE_GROUND"


def test_any_bordering_cell_can_be_bought_and_carries_on_the_ground_beside_it(box):
    box.ground((6, 3), biome="forest")
    on_sale = {(cell.x, cell.y) for cell in box.ask(land.cells_on_sale)}
    assert on_sale == {*block(1, 6, 6, 1), *block(7, 1, 1, 5)}

    [cell] = box.act(land.plan_cell_purchase, 7, 3)

    assert (cell.biome, box.zoo.coins) == ("forest", 10_000 - 200)
    for at in (7, 6), (9, 3), (3, 3), (0, 3), (7, None):
        assert box.refusal(land.plan_cell_purchase, *at) == "NOT_FOR_SALE"


def test_land_stops_at_fourteen_by_fourteen():
    box = Sandbox(land_tuning={"default": {"most_cells": 400, "cell_price_factor": 1}}, coins=10**6)
    while box.ask(land.cell_on_sale):
        box.ask(land.plan_cell_purchase).apply(box.estate)
    assert box.estate.cells.keys() == set(block(1, 1, 14, 14))
    assert box.refusal(land.plan_cell_purchase, 15, 1) == "ZOO_FULL_SIZE"
