"""Bad ground gives a rabbit 3,000 ticks; too low a research centre gives a fox 4,320 or more."""

import pytest

from apps.trade.rules import lots
from apps.zoo.rules import absence, lodging
from apps.zoo.rules.placement import plan_placement
from tests.support.sandbox import Sandbox

DESERT, PRAIRIE = (1, 2), (3, 2)


@pytest.fixture
def box():
    box = Sandbox()
    box.ground(DESERT, biome="desert")
    box.put("duck", 2, 3)
    return box


def ticks_left(box, animal):
    [(ticks, _)] = absence.ticks_to_live(box.zoo, box.content, animal)
    return ticks


@pytest.mark.parametrize(("safe", "left"), [(0, 2900), (30, 2930), (100, 3000), (150, 3000)])
def test_a_danger_that_returns_has_only_gained_the_time_spent_safe(box, safe, left):
    rabbit = box.put("rabbit", *DESERT)
    box.tick(100)
    box.move(rabbit, *PRAIRIE)
    assert rabbit.dangers == {}
    box.tick(safe)
    box.move(rabbit, *DESERT)
    assert ticks_left(box, rabbit) == left


def test_a_stay_in_a_sale_slot_does_not_start_the_deadline_afresh(box):
    fox = box.put("fox", *PRAIRIE)
    whole = ticks_left(box, fox)
    box.tick(100)
    lot = box.act(lots.plan_listing, fox.id, lots.Terms(500), 500, 0)
    box.act(lots.plan_withdrawal, lot)
    box.tick(4)
    box.move(fox, *PRAIRIE)
    assert ticks_left(box, fox) == whole - 100 + 4


def test_nor_does_it_for_an_animal_that_waits_at_reception(box):
    rabbit = box.lodge(ready=True)
    box.tick(100)
    box.act(lots.plan_withdrawal, box.act(lots.plan_listing, rabbit.id, lots.Terms(40), 50, 0))
    box.tick(2)
    assert ticks_left(box, rabbit) == 3600 - 100 + 2


def test_nor_does_a_sale_to_a_zoo_of_another_age(box):
    rabbit, buyer = box.put("rabbit", *DESERT), Sandbox()
    buyer.ground(DESERT, biome="desert")
    buyer.put("duck", 2, 3)
    buyer.tick(500)
    box.tick(100)
    lodging.hand_over(box.estate, buyer.estate, rabbit)
    lodging.send(buyer.estate, rabbit, "reception")
    buyer.review()
    buyer.tick(2)
    buyer.move(rabbit, *DESERT)
    assert ticks_left(buyer, rabbit) == 2902


def test_moving_off_and_back_each_hour_does_not_keep_an_animal_alive():
    box = Sandbox(dangers={"biome": {"ticks": 10}})
    box.ground(DESERT, biome="desert")
    box.put("duck", 2, 3)
    rabbit = box.put("rabbit", *DESERT)
    for _ in range(10):
        box.act(plan_placement, rabbit.id, *PRAIRIE)
        box.act(plan_placement, rabbit.id, *DESERT)
        box.tick()
    assert rabbit.death_cause == "biome"


def test_a_danger_that_returns_while_the_player_is_away_waits_for_them(box):
    rabbit = box.put("rabbit", *DESERT)
    box.tick(2990)
    box.move(rabbit, *PRAIRIE)
    box.tick(away=True)
    box.estate.cells[PRAIRIE].biome = "desert"
    box.tick(500, away=True)
    assert list(rabbit.dangers) == ["biome"]
    box.come_back()
    assert ticks_left(box, rabbit) == 1440


def test_a_danger_that_came_and_went_unseen_costs_nothing(box):
    rabbit = box.put("rabbit", *PRAIRIE)
    for biome, ticks in ("desert", 500), ("prairie", 24):
        box.estate.cells[PRAIRIE].biome = biome
        box.tick(ticks, away=True)
    box.move(rabbit, *DESERT)
    assert ticks_left(box, rabbit) == 3000
