"""A picture is kept for as long as nothing in it changes, and no longer."""

import pytest

from apps.content.rules.catalogue import Catalogue
from apps.pages.drawing.picture import picture
from apps.zoo.rules.content import Cause
from tests.support.drawing import sketch

CHANGES = {
    "seed": lambda e: setattr(e.zoo, "seed", "another"),
    "crowd": lambda e: setattr(e.zoo, "leaving", [9]),
    "holiday": lambda e: setattr(e.zoo, "on_holiday", True),
    "biome": lambda e: setattr(e.cells[3, 2], "biome", "savanna"),
    "level": lambda e: setattr(e.buildings[0], "level", 2),
    "decoration": lambda e: e.decorations.clear(),
    "move": lambda e: setattr(e.animals[0], "x", 3),
    "name": lambda e: setattr(e.animals[0], "name", "Renamed"),
    "danger": lambda e: setattr(e.animals[0], "dangers", {Cause.HUNGER: [0, 9]}),
    "nursery": lambda e: setattr(e.animals[0], "state", "nursery"),
}


@pytest.fixture
def zoo():
    return sketch("Tpp ppp ffp", [("rabbit", 2, 2)], [("bench", 3, 3)], visitors=5)


def test_money_and_time_do_not_draw_it_again(zoo):
    before = picture(zoo.estate, zoo.content)
    zoo.estate.zoo.coins += 10
    zoo.estate.zoo.clock += 1
    assert picture(zoo.estate.copy(), zoo.content) is before


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_shows_as_if_it_had_never_been_drawn(zoo, change):
    unchanged = zoo.estate.copy()
    before = picture(zoo.estate, zoo.content)
    CHANGES[change](zoo.estate)
    after = picture(zoo.estate, zoo.content)
    assert before != after == picture(zoo.estate, Catalogue(zoo.content._tables))
    assert before == picture(unchanged, Catalogue(zoo.content._tables))
