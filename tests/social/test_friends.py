"""Asking, answering and parting, through the API."""

from datetime import timedelta
from functools import partial

import pytest
from django.db.models import F

from apps.game.operations.account_deletion import erase_account
from apps.notifications.models import Notification
from apps.social.models import Friendship
from apps.social.operations import friends
from apps.social.queries.ties import are_friends
from tests.support.api import Caller, failure
from tests.support.friends import befriend, both_ways_of_blocking, send_into_the_fog
from tests.support.game import new_zoo
from tests.support.races import race, tally
from tests.support.worlds import fixed_world

NOBODY = {"friends": [], "sent": [], "received": []}


@pytest.fixture
def api(zoo):
    return Caller(zoo.owner)


@pytest.fixture
def theirs(stranger):
    return Caller(stranger.owner)


def names(api):
    return {key: [each["name"] for each in rows] for key, rows in api.read("friendships/").items()}


def news_of(zoo):
    rows = Notification.objects.filter(user=zoo.owner, code__startswith="FRIEND").order_by("pk")
    return list(rows.values_list("code", "sender__username"))


def test_two_players_who_ask_each_other_are_friends(api, theirs, zoo, stranger):
    send_into_the_fog(stranger)
    for _ in range(2):
        assert api.do("friends/", name="STRANGER")["relation"] == "sent"
    assert names(api) == NOBODY | {"sent": ["stranger"]}
    assert names(theirs) == NOBODY | {"received": ["owner"]}
    assert not are_friends(zoo.pk, stranger.pk)

    for _ in range(2):
        assert theirs.do("friends/", name="owner") == {
            "name": "owner",
            "zoo": zoo.site_id,
            "zoo_name": "owner's zoo",
            "relation": "friends",
        }

    assert names(api) == NOBODY | {"friends": ["stranger"]}
    assert names(theirs) == NOBODY | {"friends": ["owner"]}
    assert news_of(stranger) == [("FRIEND_REQUEST", "owner")]
    assert news_of(zoo) == [("FRIEND_ACCEPTED", "stranger")]


def test_who_cannot_be_asked(api, zoo, stranger):
    assert failure(api.post("friends/", {"name": "owner"})) == (409, "OWN_FRIEND")
    unknown = api.post("friends/", {"name": "nobody"})
    assert failure(unknown) == (404, "NOT_FOUND")
    for _ in both_ways_of_blocking(zoo, stranger):
        assert api.post("friends/", {"name": "stranger"}).json() == unknown.json()


def test_each_way_of_ending_touches_only_what_it_names(api, theirs, zoo, stranger):
    them, us = f"friends/{stranger.site_id}", f"friends/{zoo.site_id}"
    for caller, ending in (api, f"{them}/cancel/"), (theirs, f"{us}/decline/"):
        api.do("friends/", name="stranger")
        api.do(f"{them}/decline/")
        api.do(f"{them}/remove/")
        theirs.do(f"{us}/cancel/")
        assert failure(api.post(f"{them}/accept/")) == (409, "NO_FRIEND_REQUEST")
        assert names(theirs)["received"] == ["owner"]
        caller.do(ending)
        assert failure(theirs.post(f"{us}/accept/")) == (409, "NO_FRIEND_REQUEST")
        assert names(api) == names(theirs) == NOBODY

    api.do("friends/", name="stranger")
    for _ in range(2):
        theirs.do(f"{us}/accept/")
    assert failure(api.post(f"{them}/cancel/")) == (409, "ALREADY_FRIENDS")
    api.do(f"{them}/remove/")
    assert names(api) == names(theirs) == NOBODY


def test_asking_again_and_again_notifies_once_a_week_and_runs_out(api, zoo, stranger):
    def pester():
        friends.ask(zoo.pk, "stranger")
        friends.cancel(zoo.pk, stranger.site_id)

    for _ in range(29):
        pester()
    assert len(news_of(stranger)) == 1
    Notification.objects.update(created_at=F("created_at") - timedelta(days=7))
    pester()
    assert len(news_of(stranger)) == 2

    assert failure(api.post("friends/", {"name": "stranger"})) == (409, "TOO_OFTEN")
    friends.ask(stranger.pk, "owner")
    assert api.do("friends/", name="stranger")["relation"] == "friends"


def test_requests_sent_count_towards_the_limit_and_those_received_do_not(db):
    fixed_world(social_tuning={"default": {"most_friends": 1}})
    zoo, stranger, third = map(new_zoo, ("owner", "stranger", "third"))
    api = Caller(zoo.owner)
    friends.ask(third.pk, "owner")
    api.do("friends/", name="stranger")

    assert failure(api.post(f"friends/{third.site_id}/accept/")) == (409, "TOO_MANY_FRIENDS")
    assert failure(api.post("friends/", {"name": "third"})) == (409, "TOO_MANY_FRIENDS")
    friends.accept(stranger.pk, zoo.site_id)
    assert names(api) == {"friends": ["stranger"], "sent": [], "received": ["third"]}


def test_a_deleted_account_leaves_no_friend_and_no_news(api, zoo, stranger):
    befriend(zoo, stranger)

    erase_account(stranger.owner)

    assert (names(api), news_of(zoo)) == (NOBODY, [])


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_two_players_who_ask_each_other_at_once_are_friends(zoo, stranger):
    outcomes = race(
        partial(friends.ask, zoo.pk, "stranger"), partial(friends.ask, stranger.pk, "owner")
    )

    assert sorted(each.relation for each in outcomes) == ["friends", "sent"]
    assert list(Friendship.objects.values_list("mutual", flat=True)) == [True, True]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_accepting_against_cancelling_ends_one_way(zoo, stranger):
    friends.ask(zoo.pk, "stranger")

    outcomes = race(
        partial(friends.accept, stranger.pk, zoo.site_id),
        partial(friends.cancel, zoo.pk, stranger.site_id),
    )

    assert (tally(outcomes), list(Friendship.objects.values_list("mutual", flat=True))) in [
        ({"done": 1, "ALREADY_FRIENDS": 1}, [True, True]),
        ({"done": 1, "NO_FRIEND_REQUEST": 1}, []),
    ]
