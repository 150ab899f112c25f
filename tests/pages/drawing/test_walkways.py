import re

from tests.support.drawing import sketch


def edges(path):
    return set(re.findall(r"M[^M]+", path))


def test_walkways_follow_borders_and_are_boardwalks_where_no_side_is_dry():
    drawn = sketch("Tpww").walkways()
    assert edges(drawn.boardwalks) == {"M2 0h1", "M3 0h1", "M2 1h1", "M3 1h1", "M4 0v1"}
    assert edges(drawn.paths) == {
        *("M0 0h1", "M1 0h1", "M0 1h1", "M1 1h1"),
        *("M0 0v1", "M1 0v1", "M2 0v1"),
    }


def test_a_bench_has_a_bay_and_makes_the_walkways_in_its_reach_restful():
    drawn = sketch("Tpppp", decorations=[("bench", 5, 1)]).walkways()
    assert drawn.bays == "M5 1h-1v-1h1z"
    assert edges(drawn.restful) == {"M3 0h1", "M4 0h1", "M3 1h1", "M4 1h1", "M5 0v1"}


def test_a_footbridge_leads_to_an_island_only_once_it_has_an_animal():
    lake = "pTppp wwwww wwpww wwwww"
    assert sketch(lake).walkways().footbridges == ""
    assert sketch(lake, [("rabbit", 3, 3)]).walkways().footbridges == "M2 1v1"
