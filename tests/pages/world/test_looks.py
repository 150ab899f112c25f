"""How sites are drawn: their colours, their facing, their keepers and their visitors."""

import re

import pytest

from apps.cities.models import CityTuning
from apps.content.queries import live_content
from apps.pages.drawing import art
from apps.pages.parts import degrees
from apps.sprites.models import Theme
from apps.world.models import Site
from apps.world.queries import the_world
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from tests.support.bots import idle_bot
from tests.support.cities import add_city, lone_zoo
from tests.support.game import new_zoo
from tests.support.map_pages import client_of
from tests.support.ranger import republish


def markers(client):
    return client.get("/world/").context["picture"].markers


def test_the_theme_repaints_roofs_windows_and_ground(starter_world):
    def pictures():
        picture = owner.get("/world/?zoom=0").context["picture"]
        cities = {each.href.split("#")[0] for each in picture.markers if each.place.town}
        return "".join(owner.get(url).text for url in cities), picture.ground_url

    owner = client_of(new_zoo("owner"))
    before, ground_before = pictures()
    republish(Theme, roofs="#000064", windows="#006400")
    after, ground_after = pictures()

    # Their tops, 14% of the way to white.
    for old, new in (("#6c828d", "#24247a"), ("#fff06f", "#247a24")):
        assert (old in before, old in after, new in after) == (True, False, True)
    assert ground_after != ground_before


def test_cities_face_four_ways_and_keep_to_one(starter_world):
    owner = client_of(new_zoo("owner"))
    hrefs = [each.href for each in markers(owner) if each.place.town]
    assert {href[-1] for href in hrefs} == set("0123")
    assert [each.href for each in markers(owner) if each.place.town] == hrefs


@pytest.mark.parametrize("path", ["noon/mayor", "day/nobody"])
def test_an_unknown_sheet_is_not_found(world, client, path):
    assert client.get(f"/world/sites/{path}/0.svg").status_code == 404


def test_a_zoos_pin_shows_the_avatar_that_its_player_chose(starter_world):
    zoo, neighbour = new_zoo("owner"), new_zoo("neighbour")
    Zoo.objects.filter(pk=neighbour.pk).update(avatar="diver")
    page = client_of(zoo).get("/world/").text
    diver = art.portrait(live_content(), "avatar_diver", art.FACING_US).href
    pins = dict(re.findall(r'<a id="site-(\d+)"(.*?)</a>', page, re.S))
    assert [int(site) for site, pin in pins.items() if diver in pin] == [neighbour.site_id]


@pytest.mark.parametrize(("south_km", "expected"), [(-1800, "Polar zoo"), (0, "Temperate zoo")])
def test_a_bot_is_typed_by_its_climate(starter_world, south_km, expected):
    zoo = new_zoo("owner")
    bot = idle_bot(zoo, "collector")
    Site.objects.filter(pk__in=[zoo.site_id, bot.site_id]).update(x=0, y=south_km)
    assert expected in client_of(zoo).get(f"/world/?site={bot.site_id}").context["panel"].chips


def test_a_lane_leads_from_each_city_that_sends_visitors(db):
    zoo = lone_zoo()
    add_city(zoo)
    page = client_of(zoo).get("/world/").text
    assert page.count('class="lane"') == 1
    assert 'data-sent="2.0"' in page


def test_visitors_come_by_bus_and_by_car(starter_world):
    zoo = new_zoo("owner")
    Zoo.objects.update(drawing=10)
    movers = client_of(zoo).get("/world/").context["picture"].traffic.wanderers
    assert {"bus", "car"} <= {each.look for each in movers}


def test_the_temperature_view_gives_figures_as_well_as_colours(starter_world):
    owner = client_of(new_zoo("owner"))
    republish(CityTuning, heat_island=5)
    sky = Sky(live_content(), the_world().seed, the_world().tick)
    for marker in owner.get("/world/?heat=1").context["picture"].markers:
        warmth = degrees(sky.temperature_at(marker.place.site.spot) + 5 * bool(marker.place.town))
        assert marker.figures == (("thermometer", warmth),)
        assert marker.summary.startswith(warmth)
