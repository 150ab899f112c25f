"""What each building does. The truck's effects are with trade, and prices with construction."""

import pytest

from apps.zoo.rules import breeding, feeding, lodging
from apps.zoo.rules.construction import plan_build, plan_demolition, plan_upgrade
from apps.zoo.rules.messages import ZooEvent, ZooReason
from tests.support.sandbox import Sandbox

SHAPERS = ["biome_workshop", "climate_station"]


@pytest.mark.parametrize(("level", "points"), [(1, 1), (2, 3), (3, 6), (7, 35)])
def test_a_research_centre_yields_points_each_tick_booked_once_a_day(box, level, points):
    box.building("research", level)
    box.tick(25)
    assert box.zoo.research == 25 * points
    assert box.booked(ZooReason.RESEARCH) == [24 * points]


def test_research_centres_add_their_points_and_coverage_but_not_their_levels(box):
    box.building("research", 2)
    box.zoo.coins = 200_000
    box.act(plan_build, "research", 1, 2)
    box.tick()
    assert (box.zoo.research, box.zoo.covered_zoos, box.zoo.research_level) == (3 + 1, 30, 2)


def test_a_research_level_unlocks_species_for_good(box):
    centre = box.building("research")
    box.act(plan_upgrade, centre.id)
    box.zoo.coins = 200_000
    box.act(plan_build, "research", 1, 2)
    box.act(plan_demolition, centre.id)
    assert (box.zoo.research_level, box.zoo.unlocked_level) == (1, 2)
    assert box.journal(ZooEvent.UNLOCKED) == ["Species of level 2 are unlocked."]


@pytest.mark.parametrize(("level", "inside"), [(1, 20), (3, 60), (7, 140)])
def test_a_ticket_office_holds_20_visitors_a_unit(box, level, inside):
    box.building("ticket_office", level)
    box.couple()
    box.tick(from_cities=1000)
    assert sum(box.zoo.leaving) == inside


@pytest.mark.parametrize(("level", "shoppers", "stay"), [(1, 5, 3.5), (3, 15, 4), (7, 20, 5)])
def test_a_gift_shop_serves_5_visitors_a_unit_and_keeps_them_longer(level, shoppers, stay):
    box = Sandbox(visitor_tuning={"default": {"spending_exponent": 0, "gift_factor": 2}})
    box.building("gift_shop", level)
    box.couple()
    box.tick(from_cities=1000)
    assert (box.zoo.unbooked_gifts, box.zoo.stay) == (2 * shoppers, stay)


@pytest.mark.parametrize("lodge", ["nursery", "reception"])
def test_a_nursery_or_a_reception_holds_one_animal_a_unit(box, lodge):
    box.building(lodge, 2)
    box.act(plan_build, lodge, 1, 2)
    arrivals = [box.lodge(state="waiting", baby=lodge == "nursery") for _ in range(4)]
    assert [animal.state for animal in arrivals] == [lodge, lodge, lodge, "waiting"]


@pytest.mark.parametrize(
    ("lodge", "level", "ticks"),
    [
        ("nursery", 1, 105),
        ("nursery", 3, 81),  # 105 / 1.3
        ("nursery", 7, 42),
        ("reception", 1, 14),
        ("reception", 3, 10),  # 14 / 1.4
        ("reception", 7, 5),
    ],
)
def test_a_better_nursery_or_reception_is_faster(box, lodge, level, ticks):
    box.building(lodge, level)
    elephant = box.lodge("elephant", lodge, baby=lodge == "nursery")
    box.tick(ticks - 1)
    assert not elephant.ready
    box.tick()
    assert elephant.ready


def test_speed_follows_the_highest_level_and_not_the_units(box):
    box.act(plan_build, "nursery", 1, 2)
    assert box.ask(lodging.ready_at, box.lodge(state="nursery", baby=True)) == 15


def test_a_better_nursery_raises_better_breeders(box):
    box.building("nursery", 7)
    raised = box.lodge(state="nursery", baby=True)
    box.tick(6)
    box.building("nursery", 1)
    box.move(raised, 1, 2)
    box.put("rabbit", 2, 2)
    # 200 ticks / (1 + the mean of 0.4 and 0)
    assert breeding.next_try_at(box.estate.pair_of(raised)) == 6 + 167


@pytest.mark.parametrize(("level", "fed"), [(1, 5), (2, 10), (3, 12)])
def test_a_food_store_feeds_5_animals_a_unit(box, level, fed):
    box.building("food", level)
    herd = [box.put("rabbit", x, y) for y in (2, 3) for x in range(1, 7)]
    assert ["hunger" not in animal.dangers for animal in herd] == [True] * fed + [False] * (
        12 - fed
    )


@pytest.mark.parametrize(
    ("kinds", "ticks"),
    [(["food"], 174), (SHAPERS[:1], 167), (SHAPERS[1:], 167), (["food", *SHAPERS], 130)],
)
def test_food_stores_and_shapers_speed_breeding(box, kinds, ticks):
    for kind in kinds:
        box.building(kind, 7)
    box.couple()
    # 200 ticks / (1 + 0.15 for the store + 0.2 for each shaper)
    assert breeding.next_try_at(box.estate.pairs[0]) == ticks


@pytest.mark.parametrize(("kinds", "rations"), [(SHAPERS[:1], 8), (SHAPERS[1:], 8), (SHAPERS, 6.4)])
def test_shapers_save_food(box, kinds, rations):
    for kind in kinds:
        box.building(kind, 7)
    assert box.ask(feeding.daily_rations, box.put("zebra", 1, 2)) == pytest.approx(rations)


@pytest.mark.parametrize(
    ("kinds", "ticks"), [(SHAPERS[:1], 4500), (SHAPERS[1:], 4500), (SHAPERS, 6000)]
)
def test_shapers_put_death_off(box, kinds, ticks):
    for kind in kinds:
        box.building(kind, 7)
    box.ground((1, 2), biome="desert")
    assert box.put("rabbit", 1, 2).dangers["biome"] == [0, ticks]  # 3,000 × (1 + 0.5 for each)


def test_published_values_apply_to_existing_buildings_at_the_next_tick(box):
    box.publish(buildings={"ticket_office": {"capacity": 7}})
    box.tick()
    assert box.zoo.visitor_places == 7
