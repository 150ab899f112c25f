from itertools import pairwise
from random import Random

import pytest

from apps.world.rules import terrain
from apps.world.rules.geometry import Spot
from apps.world.rules.terrain import Ground
from tests.support.content import fixed_content

CONTENT = fixed_content()


def test_the_24_cells_of_every_first_view_hold_the_three_grounds():
    rng = Random(1)
    for seed in range(20):
        for _ in range(40):
            cells = terrain.cells_around(Spot(rng.randint(-4000, 4000), rng.randint(-4000, 4000)))
            assert len(set(cells)) == 24
            assert {terrain.ground_of_cell(seed, cell) for cell in cells} == set(Ground)


def test_a_shore_never_reaches_the_middle_of_a_cell():
    for cell in terrain.cells_around(Spot(0, 0), 100):
        assert terrain.ground_at(1, terrain.middle_of(cell)) == terrain.ground_of_cell(1, cell)


@pytest.mark.parametrize("seed", range(5))
def test_the_north_is_colder(seed):
    southwards = [
        terrain.climate_temperature(CONTENT, seed, Spot(300, y)) for y in range(-1800, 1801, 600)
    ]
    assert all(north < south for north, south in pairwise(southwards))
    # From the pole to the equator, give or take a tenth of half the range.
    assert southwards[::3] == pytest.approx([-12, 14, 40], abs=2.6)


@pytest.mark.parametrize(("y", "lowland"), [(-1710, "tundra"), (90, "prairie"), (1710, "desert")])
def test_the_climate_gives_each_ground_its_biome_and_summits_are_colder(y, lowland):
    spots = [Spot(90 + 180 * column, y + 180 * row) for column in range(8) for row in (0, -1)]
    biomes = set()
    for spot in spots:
        land = terrain.terrain_at(CONTENT, 1, spot)
        biomes.add((land.ground, land.biome.key))
        cooling = terrain.climate_temperature(CONTENT, 1, spot) - land.temperature
        assert cooling == pytest.approx(8 if land.ground == Ground.HIGHLAND else 0)
    assert biomes >= {("lowland", lowland), ("water", "salt_water"), ("highland", "mountain")}
