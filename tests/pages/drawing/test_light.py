"""Day, night and the seasons in the zoo."""

import re

import pytest

from apps.pages.drawing.light import Light
from apps.sprites.rules.boxes import Box
from apps.world.rules.content import Season
from tests.support.content import fixed_content
from tests.support.market import skip_to

WALL = Box(0, 0, 0, 4, 4, 4, "#a05030")
WINDOW = Box(0, 4, 1, 2, 0.2, 2, "#80d0f0")
TOP, SIDE = 0.14, -0.24


def light(season, night=False):
    return Light(fixed_content().get(Season, season), night)


def brightness(colour):
    return sum(bytes.fromhex(colour[1:]))


def test_night_dims_walls_and_lights_windows():
    day, night = light("summer"), light("summer", night=True)
    assert brightness(night(WALL, SIDE)) < brightness(day(WALL, SIDE))
    assert brightness(night(WINDOW, SIDE)) > brightness(day(WINDOW, SIDE))


def test_snow_lies_on_roofs_alone():
    summer, winter = light("summer"), light("winter")
    assert winter(WALL, TOP) != summer(WALL, TOP)
    assert winter(WALL, SIDE) == summer(WALL, SIDE)


def test_autumn_turns_leaves_and_spares_trunks():
    assert light("autumn").foliage("#40a040") != "#40a040"
    assert light("autumn").foliage(WALL.colour) == WALL.colour


# The world opens at 9:00 in spring, and a season is 28 days.
@pytest.mark.parametrize(
    ("tick", "season", "hour"), [(3, "spring", "day"), (3 * 28 * 24 + 15, "winter", "night")]
)
def test_the_zoo_is_drawn_in_the_light_of_the_moment(owner, tick, season, hour):
    skip_to(tick)
    page = owner.get("/zoo/").text
    assert f"sky-{hour} in-{season}" in page
    sheets = re.findall(r"/scenery/[^#]+", page)
    assert all(sheet.startswith(f"/scenery/{season}/{hour}/") for sheet in sheets)
    assert owner.get(sheets[0])["Content-Type"].startswith("image/svg+xml")


@pytest.mark.parametrize("light", ["monsoon/day/oak", "winter/noon/oak", "winter/day/unicorn"])
def test_an_unknown_light_or_sprite_is_not_found(world, client, light):
    assert client.get(f"/scenery/{light}/any.svg").status_code == 404
