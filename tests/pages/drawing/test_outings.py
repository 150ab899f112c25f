from apps.pages.drawing.outings import Outings
from tests.support.drawing import sketch


def outings(*args, **kwargs):
    """Those of the first animal."""
    zoo = sketch(*args, **kwargs)
    return {str(each) for each in Outings(zoo).of(zoo.estate.placed[0])}


def test_an_animal_strolls_inside_its_fence():
    assert outings("Tfpppf", [("rabbit", 4, 1)]) == {"0 0,-1 0", "0 0,1 0"}


def test_it_goes_to_the_enrichment_that_it_likes_and_no_other():
    things = [("burrow", 2, 1), ("statue", 5, 1)]
    assert outings("Tpppp", [("rabbit", 4, 1)], things) == {"0 0,-1 0", "0 0,-1 0>-1 0"}
    assert outings("Tpppp", [("fox", 4, 1)], things) == {"0 0,-1 0"}


def test_it_never_reaches_over_a_fence_or_through_a_neighbour():
    assert outings("Tpf", [("rabbit", 2, 1)], [("burrow", 3, 1)]) == set()
    assert outings("Tppp", [("rabbit", 2, 1), ("fox", 3, 1)]) == set()


def test_a_large_animal_goes_only_where_all_of_it_fits():
    assert outings("Tssss fsssf", [("elephant", 2, 1)]) == {"0 0,1 0"}


def test_one_in_danger_stays_under_its_warning():
    zoo = sketch("Tppp", [("rabbit", 3, 1)])
    zoo.estate.placed[0].dangers = {"hunger": (0, 10)}
    assert Outings(zoo).of(zoo.estate.placed[0]) == []
