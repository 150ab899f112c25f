"""Visits and profiles, on pages and in the API."""

import re

import pytest
from playwright.sync_api import expect

from apps.social.models import Club, Member
from apps.social.operations.friends import ask, unfriend
from apps.zoo.models import Animal, Zoo
from tests.support.api import Caller, failure
from tests.support.friends import befriend, both_ways_of_blocking, send_into_the_fog
from tests.support.game import place_starters
from tests.support.market import put_up
from tests.support.pages import MOST_QUERIES, queries_of, starters, text_of


def main_of(page):
    return page.text[page.text.index("<main") : page.text.index("</main>")]


@pytest.fixture
def url(stranger):
    place_starters(stranger)
    return f"/zoos/{stranger.site_id}/"


def test_a_visit_shows_the_grounds_and_nothing_private(stranger, owner, url):
    Zoo.objects.filter(pk=stranger.pk).update(coins=987_654)

    page = owner.get(url)

    assert re.search(r"\d km from your zoo .* Add as a friend .* Rabbit .* 2 ", text_of(page))
    assert (main_of(page).count('class="animal"'), "987,654" in page.text) == (2, False)


def test_a_visit_shows_coats_stars_and_matches_but_no_test(zoo, stranger, owner, url):
    first, second = starters(stranger)
    Animal.objects.filter(pk=first.id).update(tested=True, carried="albino")
    Animal.objects.filter(pk=second.id).update(coat="albino", carried="albino", name="Snow")
    mine = ", ".join(animal.name for animal in starters(zoo))
    put_up(stranger)

    page = owner.get(url)

    herds = text_of(page).partition("On show")[2]
    assert re.search(f"A match for one of yours 2 Snow ★.* Albino Can breed with {mine}", herds)
    assert (herds.count("Albino"), "tested" in herds, "Carries" in herds) == (1, False, False)
    assert f'href="/market/?seller={stranger.site_id}"' in page.text


def test_a_stranger_in_the_fog_has_a_profile_and_no_grounds(zoo, stranger, owner, url):
    api = Caller(zoo.owner)
    send_into_the_fog(stranger)
    Zoo.objects.filter(pk=stranger.pk).update(
        research_level=3, attractiveness=7.5, reproduction_score=4, admitted_total=1234
    )

    page = owner.get(url)

    for words in "Player: stranger Playing since", "Research level 3", "7.5", "1,234", "Add as a":
        assert words in text_of(page)
    assert not re.search(r'data-plot|id="(air|herds)"| km|Rabbit', main_of(page))
    assert failure(api.get(url[1:])) == (409, "ZONE_NOT_EXPLORED")
    assert api.read(f"players/{stranger.site_id}/") == {
        "name": "stranger",
        "zoo": stranger.site_id,
        "zoo_name": "stranger's zoo",
        "relation": "none",
        "avatar": "",
        "research_level": 3,
        "since": stranger.owner.date_joined.date().isoformat(),
        "attractiveness": 7.5,
        "reproduction_score": 4,
        "admitted_total": 1234,
        "can_visit": False,
    }


def test_a_bot_in_the_fog_stays_hidden(zoo, stranger, owner, url):
    send_into_the_fog(stranger)
    Zoo.objects.filter(pk=stranger.pk).update(owner=None)

    page = owner.get(url)

    assert (page.status_code, "stranger" in page.text) == (409, False)
    assert failure(Caller(zoo.owner).get(f"players/{stranger.site_id}/")) == (404, "NOT_FOUND")


def join_one_club(*zoos):
    club = Club.objects.create(name="Keepers", name_key="keepers")
    Member.objects.bulk_create(Member(zoo=zoo, club=club) for zoo in zoos)


@pytest.mark.parametrize("tie", [befriend, join_one_club])
def test_a_tie_shows_the_grounds_and_lifts_no_other_fog(zoo, stranger, owner, url, tie):
    api = Caller(zoo.owner)
    send_into_the_fog(stranger)
    world = api.read("world/")

    tie(zoo, stranger)

    main = main_of(owner.get(url))
    assert main.count('class="animal"') == len(api.read(url[1:])["animals"]) == 2
    assert not re.search(r'id="air"| km|54,?321', main)
    assert api.read(f"players/{stranger.site_id}/")["can_visit"]
    assert failure(api.get(f"sites/{stranger.site_id}/")) == (409, "ZONE_NOT_EXPLORED")
    assert api.read("world/") == world
    assert len(queries_of(owner, url)) <= MOST_QUERIES


def test_the_grounds_close_when_a_friendship_ends(zoo, stranger, owner, url):
    send_into_the_fog(stranger)
    befriend(zoo, stranger)

    unfriend(stranger.pk, zoo.site_id)

    assert "data-plot" not in owner.get(url).text


def test_a_block_closes_the_zoo_and_the_profile(zoo, stranger, owner, url):
    api = Caller(zoo.owner)
    for _ in both_ways_of_blocking(zoo, stranger):
        assert owner.get(url).status_code == 404
        for route in "zoos", "players":
            assert failure(api.get(f"{route}/{stranger.site_id}/")) == (404, "NOT_FOUND")


@pytest.mark.browser
def test_the_grounds_open_and_close_without_a_reload(zoo, stranger, owner, url, page, live_server):
    send_into_the_fog(stranger)
    ask(stranger.pk, "owner")
    session = {"name": "sessionid", "value": owner.session.session_key, "url": live_server.url}
    page.context.add_cookies([session])
    page.goto(url)

    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#scene .animal")).to_have_count(2)
    page.get_by_role("button", name="Zoom in").click()
    expect(page.locator("html")).to_have_css("--zoom", "1.6")

    page.get_by_role("button", name="Remove from friends").click()
    page.get_by_role("button", name="Yes, end the friendship").click()
    expect(page.locator("#scene")).to_be_hidden()
