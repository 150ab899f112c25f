import math

import pytest

from apps.pages.drawing.crowd import visitors
from apps.pages.drawing.walkways import edges_along
from tests.support.drawing import sketch


def routes(zoo):
    return [
        [tuple(map(float, point.split())) for point in each.route.split(",")]
        for each in visitors(zoo)
    ]


def test_visitors_keep_to_walkways_and_footbridges_from_the_ticket_office():
    zoo = sketch(
        "pTppp wwwww wwpww wwwww fffss",
        [("penguin", 3, 3), ("zebra", 5, 5), ("fox", 1, 5)],
        [("bench", 3, 5)],
        visitors=30,
    )
    walked = set()
    for *corners, _stop, _facing in routes(zoo):
        corners = [(round(x), round(y)) for x, y in corners]
        assert corners[0] in {(1, 0), (2, 0), (1, 1), (2, 1)}
        walked.update(edges_along(corners))
    assert walked - zoo.layout.walks.walkways == {((2, 1), (2, 2))}


def test_crowds_are_in_proportion_to_what_each_habitat_draws():
    herds = [("zebra", 1, 1), ("zebra", 1, 2), ("penguin", 5, 1)]
    zoo = sketch("spTpf spppf", herds, visitors=30)
    left, right = (zoo.layout.draw_of(zoo.layout.habitat_at[x, 1]) for x in (1, 5))
    on_the_left = sum(route[-1][0] < 2.5 for route in routes(zoo))
    assert on_the_left == round(30 * left / (left + right))


def test_visitors_gather_at_the_end_of_the_fence_where_the_animal_is():
    zoo = sketch("Tpppppppp", [("rabbit", 9, 1)], visitors=12)
    assert max(math.dist(route[-1], (8.5, 0.5)) for route in routes(zoo)) < 1.5


@pytest.mark.parametrize(("side", "drawn"), [(6, 36), (12, 48), (14, 60)])
def test_a_larger_zoo_shows_more_of_its_visitors(side, drawn):
    rows = "T" + " ".join(["p" * side] * side)[1:]
    assert len(routes(sketch(rows, [("rabbit", 2, 2)], visitors=500))) == drawn
