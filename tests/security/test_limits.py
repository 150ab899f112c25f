"""How often and how much a client may send."""

from itertools import count
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.test import Client

from apps.accounts.credentials import revoke_token
from apps.security import throttling
from apps.zoo.models import Zoo
from tests.support.accounts import api_status
from tests.support.api import Caller, failure
from tests.support.pages import post

HOME, AWAY = "192.0.2.1", "192.0.2.2"


def sign_up_status(forwarded_for):
    return Client().post("/sign-up/", headers={"X-Forwarded-For": forwarded_for}).status_code


@pytest.mark.parametrize(
    ("limit", "url"), [("login", "/login/"), ("login", "/admin/login/"), ("sign_up", "/sign-up/")]
)
def test_attempts_are_counted_for_each_address(world, limits, limit, url):
    limits[limit] = "2/hour"
    answers = [Client(REMOTE_ADDR=at).post(url) for at in (HOME, HOME, HOME, AWAY)]
    assert [each.status_code for each in answers] == [200, 200, 429, 200]
    assert 0 < int(answers[2]["Retry-After"]) <= 3600


def test_an_action_over_the_limit_is_not_done_and_spends_nobody_elses(zoo, owner, stranger, limits):
    limits["action"] = "1/hour"
    other = Client()
    other.force_login(stranger.owner)
    assert post(owner, "/zoo/holiday/", on=1).status_code == 302
    assert post(owner, "/zoo/holiday/", on=0).status_code == 429
    assert Zoo.objects.get(pk=zoo.pk).on_holiday
    assert post(other, "/zoo/holiday/", on=1).status_code == 302


def test_the_api_counts_each_account(zoo, stranger, limits):
    limits["api"] = "1/hour"
    mine = Caller(zoo.owner)
    assert mine.get("zoo/").status_code == 200
    assert failure(mine.get("zoo/")) == (429, "THROTTLED")
    assert Caller(stranger.owner).get("zoo/").status_code == 200


def test_an_account_that_has_had_its_share_of_the_processor_waits(
    zoo, owner, stranger, limits, monkeypatch
):
    limits["work"] = "2500/hour"
    monkeypatch.setattr(throttling, "time", SimpleNamespace(thread_time=count().__next__))
    api = Caller(zoo.owner)
    # Each takes one second.
    answers = owner.get("/zoo/"), api.get("zoo/"), owner.get("/zoo/"), api.get("zoo/")
    assert [each.status_code for each in answers] == [200, 200, 200, 429]
    assert owner.get("/zoo/").status_code == 429
    assert Caller(stranger.owner).get("zoo/").status_code == 200


def test_a_new_token_brings_no_new_allowance(zoo, limits):
    limits |= {"api": "1/hour", "password": "1/hour", "export": "1/hour"}
    for expected in [200, 409, 200], [429, 429, 429]:
        revoke_token(zoo.owner)
        api = Caller(zoo.owner)
        guess = api.post("account/token/", {"password": "a guess"})
        answers = api.get("zoo/"), guess, api.get("account/data/")
        assert [each.status_code for each in answers] == expected
    assert 0 < int(guess["Retry-After"]) <= 3600


def test_a_token_that_could_not_be_checked_is_not_a_bad_one(zoo, limits):
    limits["bad_token"] = "1/hour"
    api = Caller(zoo.owner)

    def database_is_down(*_):
        raise OperationalError

    with connection.execute_wrapper(database_is_down):
        assert [api.get("zoo/").status_code for _ in range(2)] == [500, 500]
    assert api.get("no-such-route/").status_code == 404
    assert (api.get("zoo/").status_code, api_status("wrong")) == (200, 401)


def test_a_header_that_is_never_checked_spends_the_address_s_allowance(world, limits):
    limits["api"] = "2/hour"
    asked = ("zoo/", "Bearer a"), ("no-such-route/", "Token b"), ("zoo/", "Bearer c")
    answers = [Client().get(f"/api/v1/{url}", headers={"Authorization": h}) for url, h in asked]
    assert [each.status_code for each in answers] == [401, 404, 429]


def test_wrong_tokens_share_their_addresss_allowance_and_hold_up_no_good_one(zoo, limits):
    limits["bad_token"] = "2/hour"
    answers = [
        Client().get("/api/v1/zoo/", headers={"Authorization": f"Token {word}"}) for word in "abc"
    ]
    assert [each.status_code for each in answers] == [401, 401, 429]
    assert Caller(zoo.owner).get("zoo/").status_code == 200


@pytest.mark.parametrize(
    ("proxies", "first", "second", "shared"),
    [
        (0, HOME, AWAY, True),
        (1, HOME, AWAY, False),
        (1, HOME, f"{AWAY}, {HOME}", True),
        (1, HOME, f"{HOME}:4000", True),
        (2, f"{HOME}, 198.51.100.1", f"{AWAY}, 198.51.100.1", False),
        (1, "2001:db8::1", "2001:db8::2", True),
        (1, "2001:db8::1", "2001:db8:0:1::1", False),
    ],
)
def test_only_declared_proxies_are_believed(
    world, limits, settings, proxies, first, second, shared
):
    limits["sign_up"], settings.PROXY_COUNT = "1/hour", proxies
    assert [sign_up_status(first), sign_up_status(second)] == [200, 429 if shared else 200]


def test_a_large_body_is_refused_and_does_nothing(zoo, owner):
    padding = "x" * 64 * 1024
    assert post(owner, "/zoo/holiday/", on=1, padding=padding).status_code == 413
    assert Client().post("/admin/login/", {"padding": padding}).status_code == 413
    answer = Caller(zoo.owner).post("zoo/holiday/", b'{"on_holiday": true}' + b" " * len(padding))
    assert (answer.status_code, answer.json()["message"]) == (400, "The body is over 65536 bytes.")
    assert not Zoo.objects.get(pk=zoo.pk).on_holiday
