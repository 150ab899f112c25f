import re

import pytest

from apps.neighbours import leaderboards
from apps.pages.social.views import leaderboard
from apps.zoo.models import Zoo
from tests.support.api import Caller
from tests.support.friends import befriend, both_ways_of_blocking, send_into_the_fog
from tests.support.game import new_zoo
from tests.support.pages import text_of


@pytest.fixture
def far(zoo, stranger):
    """A friend in the fog."""
    far = new_zoo("far")
    send_into_the_fog(far)
    befriend(zoo, far)
    Zoo.objects.update(attractiveness=0)
    for each, score in ((far, 9), (stranger, 5), (zoo, 3)):
        Zoo.objects.filter(pk=each.pk).update(attractiveness=score)
    return far


def ranks(zoo, route):
    places = Caller(zoo.owner).read(f"leaderboard/{route}")["places"]
    return [(place["rank"], place["player"]) for place in places if place["value"]]


def test_zoos_in_the_fog_count_only_in_the_world_rank_of_those_in_view(zoo, far, owner):
    page = text_of(owner.get("/zoos/?among=nonsense"))

    assert "1 stranger's zoo Player: stranger 5.0 2 owner's zoo You 3.0" in page
    assert f"3 of {Zoo.objects.count()} Your rank in the world" in page
    assert re.search(r"1 of \d+ Your rank in the", text_of(owner.get("/zoos/?by=admitted_total")))


def test_friends_are_ranked_at_any_distance(zoo, far, owner):
    assert ranks(zoo, "friends/") == [(1, "far"), (2, "owner")]
    assert "2 of 2 Your rank among your friends" in text_of(owner.get("/zoos/?among=friends"))


def test_the_world_names_players_and_no_bot_in_the_fog(zoo, stranger, far, owner):
    Zoo.objects.filter(pk=stranger.pk).update(attractiveness=9)
    first = {"rank": 1, "value": 9, "bot": None}

    assert ranks(zoo, "world/") == [(1, "stranger"), (1, "far"), (3, "owner")]
    api = Caller(zoo.owner)
    named = {"zoo": {"id": far.site_id, "name": "far's zoo"}, "player": "far"}
    assert api.read("leaderboard/world/")["places"][1] == first | named

    Zoo.objects.filter(pk=far.pk).update(owner=None)
    assert api.read("leaderboard/world/")["places"][1] == first | {"zoo": None, "player": None}
    page = owner.get("/zoos/?among=world")
    assert "1 A distant zoo" in text_of(page)
    assert ("far's zoo" in text_of(page), f"/zoos/{far.site_id}/" in page.text) == (False, False)


def test_the_world_is_paged_and_bounded_but_gives_any_player_a_rank(zoo, far, owner, monkeypatch):
    monkeypatch.setattr(leaderboards, "WORLD_PLACES", 2)
    monkeypatch.setattr(leaderboard, "ZOOS_A_PAGE", 1)

    page = text_of(owner.get("/zoos/?among=world&page=99"))

    assert "2 stranger's zoo Player: stranger 5.0 Previous Page 2 of 2" in page
    assert f"3 of {Zoo.objects.count()} Your rank in the world" in page
    board = Caller(zoo.owner).read("leaderboard/world/?page=99")
    assert (len(board["places"]), board["page"], board["world_rank"]) == (2, 1, 3)


def test_a_blocked_player_is_on_no_board(zoo, stranger, far, owner):
    for _ in both_ways_of_blocking(zoo, stranger):
        assert ranks(zoo, "world/") == [(1, "far"), (3, "owner")]
        assert "stranger" not in Caller(zoo.owner).get("leaderboard/").text
        for among in "view", "world":
            assert "stranger" not in owner.get(f"/zoos/?among={among}").text
