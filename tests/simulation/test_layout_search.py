"""What laying out is worth on the shipped content, in a player's own part of a real world."""

from collections import Counter

import pytest

from apps.adviser.queries import catchment_of, surroundings_of
from apps.adviser.rules.forecast import takings_of
from apps.cities.queries import next_sky
from apps.content.queries import live_content
from apps.simulation.pacing.run import newcomer
from apps.simulation.rules.designs import in_rows
from apps.simulation.rules.layout_search import LayoutSearch
from apps.world.queries import the_world
from apps.zoo.models import Zoo
from apps.zoo.queries import zoo_with_site
from apps.zoo.rules import grid, scores
from apps.zoo.rules.content import Kind
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.state import BuildingState, CellState, Estate, ZooState, block

STEPS = 400
BUILDINGS = (*grid.LAUNCH_ROW, Kind.GIFT_SHOP, Kind.BIOME_WORKSHOP, Kind.CLIMATE_STATION)

# The land's width and depth, the buildings' level, the research points spent, and the herds.
EARLY = 7, 5, 2, 0, {"rabbit": 3, "duck": 2, "squirrel": 2, "sheep": 3}
MIDDLE = 9, 9, 5, 150, dict.fromkeys(["zebra", "penguin", "flamingo", "wolf", "deer", "goat"], 4)
LATE = (
    12,
    12,
    7,
    2500,
    dict.fromkeys(["elephant", "panda", "tiger", "rhino", "polar_bear", "snow_leopard"], 2)
    | dict.fromkeys(["giraffe", "gorilla", "dolphin", "lion"], 4),
)


def packed_in_rows(width, depth, level, points, herds):
    content = live_content()
    estate = Estate(ZooState(id=1, serial=0, seed="packed", coins=10**9))
    estate.cells = {at: CellState(0, 1, *at, "prairie", 18) for at in block(1, 1, width, depth)}
    estate.buildings = [
        BuildingState(x, 1, kind, x, 1, 7 if kind == Kind.FOOD else level)
        for x, kind in enumerate(BUILDINGS[:width], start=1)
    ]
    estate.zoo.unlocked_decorations = [
        kind.key for kind in content.offered(DecorationKind) if kind.research_points <= points
    ]
    return in_rows(estate, content, herds)


@pytest.fixture
def search(starter_world):
    """Its neighbours are as attractive as the packed zoo, and compete for the same cities."""
    content = live_content()
    zoo = zoo_with_site(newcomer(content).zoo_id)

    def set_up(packed, **freedom):
        Zoo.objects.update(attractiveness=scores.attractiveness(packed, content).score)
        around = surroundings_of(zoo, catchment_of(zoo, next_sky(content, the_world())))
        return LayoutSearch(packed, content, around, seed=1, **freedom)

    return set_up


def herds_of(estate):
    return Counter(animal.species for animal in estate.placed)


def cells_filled(estate):
    return sum(len(animal.footprint) for animal in estate.placed)


@pytest.mark.parametrize("stage", [EARLY, MIDDLE, LATE], ids=["early", "middle", "late"])
def test_a_good_layout_earns_half_as_much_again_as_rows(search, stage):
    packed = packed_in_rows(*stage)
    searching = search(packed)
    before = takings_of(packed, searching.content, searching.surroundings)
    found = searching.run(STEPS)

    assert not any(animal.dangers for animal in packed.animals)
    assert found.faults == 0
    assert herds_of(found.estate) == herds_of(packed) == stage[-1]
    assert found.estate.cells.keys() == packed.cells.keys()
    assert found.takings >= 1.5 * before


def test_the_best_use_of_sixty_cells_leaves_a_quarter_without_an_animal(search):
    """Of the land that bears no building. Both searches start from a fuller zoo than that."""
    herds = dict.fromkeys(["penguin", "flamingo", "zebra", "seal", "reindeer", "ostrich"], 8)
    packed = packed_in_rows(6, 11, 7, 150, herds)
    # One store cannot feed so many.
    packed.buildings[-1].kind = Kind.FOOD
    best = search(packed, herds_vary=True).run(2 * STEPS)
    fuller = search(packed, herds_vary=True, least_filled=46).run(2 * STEPS)

    assert (len(packed.cells) - len(packed.buildings), cells_filled(packed)) == (60, 48)
    assert best.faults == fuller.faults == 0
    assert cells_filled(best.estate) <= 45
    assert best.takings > fuller.takings


@pytest.mark.parametrize(
    ("third", "habitats"),
    [
        ("rabbit", [{"hedgehog", "squirrel", "rabbit"}]),
        ("fox", [{"fox"}, {"hedgehog", "squirrel"}]),
    ],
)
def test_a_companion_and_a_predator_call_for_different_layouts(search, third, habitats):
    packed = packed_in_rows(7, 5, 2, 0, dict.fromkeys(["hedgehog", "squirrel", third], 2))
    exhibits = survey(search(packed).run(STEPS).estate, live_content()).exhibits.values()
    assert sorted((set(each.conditions.herds) for each in exhibits), key=len) == habitats


def test_a_search_follows_from_its_seed(search):
    packed = packed_in_rows(*EARLY)
    assert search(packed).run(20).design == search(packed).run(20).design
