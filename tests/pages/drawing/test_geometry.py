from itertools import permutations

import pytest

from apps.pages.drawing.blending import HEAT, Ground, along, colour_at, temperature_at
from apps.pages.drawing.depth import Plot, painting_order

BLACK_AND_GREY = {(1, 1): Ground("#000000", False, 10), (2, 1): Ground("#c8c8c8", False, 30)}


@pytest.mark.parametrize(("x", "degrees"), [(0.1, 10), (0.5, 10), (0.75, 15), (1, 20), (1.5, 30)])
def test_temperature_runs_in_a_line_between_the_middles_of_cells(x, degrees):
    assert temperature_at(BLACK_AND_GREY, x, 0.5) == pytest.approx(degrees)


@pytest.mark.parametrize(("x", "colour"), [(0.5, "#000000"), (1, "#646464"), (1.5, "#c8c8c8")])
def test_a_cell_keeps_its_colour_in_the_middle_and_shares_it_at_the_edge(x, colour):
    assert colour_at(BLACK_AND_GREY, x, 0.5) == colour


def test_land_meets_water_on_a_beach_lighter_than_both():
    land = {(1, 1): Ground("#208020", False, 0), (2, 1): Ground("#2020c0", True, 0)}
    assert min(bytes.fromhex(colour_at(land, 1, 0.5)[1:])) > 0xC0


def test_temperatures_beyond_the_legend_take_the_colours_of_its_ends():
    assert (along(HEAT, -99), along(HEAT, 99)) == (HEAT[0][1], HEAT[-1][1])


def test_long_animals_are_painted_between_their_neighbours():
    behind, long, in_front = Plot.of_cells(3, 1), Plot.of_cells(1, 2, 3, 1), Plot.of_cells(1, 3)
    for plots in permutations([behind, long, in_front]):
        assert [plots[index] for index in painting_order(plots)] == [behind, long, in_front]
