"""A small zoo whose layout counts, as its pages show it."""

import html
import re

from apps.actions.context import PlayerContext
from apps.adviser.queries import surroundings_of
from apps.adviser.rules.forecast import forecast_as_it_is
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.rules.state import block
from tests.support.game import new_zoo, place_starters
from tests.support.pages import set_ground
from tests.support.worlds import fixed_world

PEN = block(3, 2, 2, 2)
_TELLING = {"least_appeal": 0.1, "most_appeal": 9, "appeal_exponent": 6, "shop_bonus": 1}


def rabbit_pen():
    """Two rabbits in a prairie that is just large enough, with forest round it.

    Their welfare is 20 for the ground, 30 for room, 15 for the group, and 10.5 with no companion.
    """
    fixed_world(habitat_tuning={"default": _TELLING | {"far_appeal": 0.5}})
    zoo = new_zoo("owner")
    actions.grant(zoo.pk, coins=100_000)
    set_ground(zoo, block(1, 1, 6, 5), "forest", 18)
    set_ground(zoo, PEN, "prairie", 18)
    place_starters(zoo)
    return zoo


def daily_takings(zoo):
    """As the adviser has them."""
    player = PlayerContext(Zoo.objects.get(pk=zoo.pk))
    surroundings = surroundings_of(player.zoo, player.catchment)
    return round(forecast_as_it_is(player.estate, player.content, surroundings).takings)


def gain_in(words):
    found = re.search(r"Takings: ([+−])\$([\d,]+) a game day|Takings stay the same", words)
    return int(f"{found[1]}{found[2]}".replace("−", "-").replace(",", "")) if found[1] else 0


def said_of_marks(page):
    found = re.findall(r'id="mark-(\d+)-(\d+)"[^>]* aria-label="([^"]*)"', page.text)
    return {(int(x), int(y)): html.unescape(words) for x, y, words in found}
