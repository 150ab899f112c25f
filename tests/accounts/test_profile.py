import re

import pytest
from django.test import Client

from apps.accounts.models import Receipt, User
from apps.accounts.operations import Role, api_token, create_staff
from apps.operators.operations.logbook import Operator
from apps.operators.operations.players import suspend
from tests.support.accounts import NEW, api_status, logs_in
from tests.support.api import Caller, failure
from tests.support.game import PASSWORD
from tests.support.pages import text_of

CHANGE = {"password": PASSWORD, "new_password": NEW, "again": NEW}


def test_a_new_password_keeps_this_session_and_ends_the_others(owner):
    elsewhere = Client()
    assert logs_in(PASSWORD, elsewhere)

    assert "Your password is changed" in text_of(
        owner.post("/account/password/", CHANGE, follow=True)
    )
    assert elsewhere.get("/account/").url == "/login/?next=/account/"
    assert (logs_in(PASSWORD), logs_in(NEW)) == (False, True)


def test_a_refused_password_change_says_why(owner):
    for change, words in [
        ({"password": "a guess"}, "That is not your password."),
        ({"again": NEW.upper()}, "The two new passwords differ."),
        ({"again": ""}, "This field is required."),
        ({"new_password": "short", "again": "short"}, "This password is too short."),
    ]:
        assert words in text_of(owner.post("/account/password/", CHANGE | change))
    assert logs_in(PASSWORD)
    assert owner.get("/account/password/").url == "/account/"


def test_an_address_is_only_asked_for_when_there_is_mail(owner, client):
    assert "E-mail address" not in owner.get("/account/").text + client.get("/sign-up/").text


def test_a_token_is_shown_once_replaces_the_last_and_can_be_revoked(owner, zoo):
    old = api_token(zoo.owner)
    assert old not in owner.post("/account/token/", {"password": "a guess"}).text
    assert api_status(old) == 200

    page = owner.post("/account/token/", {"password": PASSWORD})
    new = re.search(r'class="secret">(\w+)<', page.text)[1]
    assert (api_status(old), api_status(new)) == (401, 200)
    assert "no-store" in page["Cache-Control"]
    assert new not in owner.get("/account/").text

    owner.post("/account/token/revoke/")
    assert api_status(new) == 401


def test_a_chosen_language_follows_the_player(owner):
    owner.post("/language/", {"language": "fr"})
    owner.post("/language/", {"language": "klingon"})
    elsewhere = Client(headers={"Accept-Language": "en"})
    logs_in(PASSWORD, elsewhere)
    assert '<html lang="fr">' in elsewhere.get("/account/").text


@pytest.mark.parametrize("route", ["/language/", "/admin/language/"])
def test_a_new_language_reaches_a_device_that_is_already_logged_in(owner, route):
    elsewhere = Client()
    logs_in(PASSWORD, elsewhere)
    elsewhere.post("/language/", {"language": "en"})

    owner.post(route, {"language": "fr"})

    polls = [elsewhere.get("/zoo/", headers={"HX-Request": "true"}) for _ in range(2)]
    assert [poll.get("HX-Refresh") for poll in polls] == ["true", None]
    assert '<html lang="fr">' in elsewhere.get("/account/").text


def test_an_account_adopts_the_language_chosen_before_logging_in(zoo, client):
    logs_in(PASSWORD, Client(headers={"Accept-Language": "fr"}))
    assert User.objects.get().language == ""
    client.post("/language/", {"language": "fr"})
    logs_in(PASSWORD, client)
    assert User.objects.get().language == "fr"


def test_guesses_at_the_password_share_one_allowance(owner, zoo, limits):
    limits |= {"password": "4/hour", "export": "1/hour"}
    routes = ["password/", "email/", "token/", "delete/", "token/", "data/", "data/"]
    api = Caller(zoo.owner)

    pages = [owner.post(f"/account/{route}", {"password": "a guess"}) for route in routes]
    calls = [(api.get if "data" in route else api.post)(f"account/{route}") for route in routes]

    assert [at for at, each in enumerate(pages) if each.status_code == 429] == [4, 6]
    assert {each.status_code for each in calls} == {429}


def test_the_api_does_the_same_and_keeps_no_secret_in_a_receipt(zoo):
    api, once = Caller(zoo.owner), {"Idempotency-Key": "k"}
    wrong = {"password": "a guess", "new_password": NEW}
    assert failure(api.post("account/password/", wrong)) == (409, "WRONG_PASSWORD")
    weak = {"password": PASSWORD, "new_password": "password"}
    assert failure(api.post("account/password/", weak)) == (409, "WEAK_PASSWORD")

    api.do("account/password/", password=PASSWORD, new_password=NEW)
    api.do("account/email/", password=NEW, email="owner@zoo.example")
    api.do("account/language/", language="fr")
    assert (
        api.read("account/").items()
        >= {"unconfirmed_email": "owner@zoo.example", "language": "fr"}.items()
    )

    token = api.post("account/token/", {"password": NEW}, **once).json()["token"]
    assert (api.get("zoo/").status_code, api_status(token)) == (401, 200)
    assert not Receipt.objects.exists()
    Caller(zoo.owner).do("account/token/revoke/")
    assert api_status(token) == 401


def test_an_account_without_a_zoo_has_a_page_and_can_found_one_by_the_api(world, client):
    assert logs_in(create_staff("des", Role.DESIGNER), client, "des")
    assert "You are des" in text_of(client.get("/account/"))
    api = Caller(User.objects.get())
    assert api.read("account/data/")["zoo"] is None

    api.do("account/zoo/", zoo_name="Draft Park")
    assert api.read("zoo/")["name"] == "Draft Park"
    assert failure(api.post("account/zoo/", {"zoo_name": "Twice"})) == (409, "ALREADY_FOUNDED")


def test_a_suspended_player_keeps_a_say_over_their_data_and_no_more(owner, zoo):
    suspend(Operator.at_the_terminal(), "owner", "Rude name")

    assert owner.post("/account/token/", {"password": PASSWORD}).status_code == 403
    assert owner.get("/legal/").status_code == owner.get("/account/").status_code == 200
    data = owner.post("/account/data/").json()
    assert [action["text"] for action in data["operators_actions"]] == [
        "Suspended owner: Rude name"
    ]
    Caller(zoo.owner).do("account/delete/", password=PASSWORD)
    assert not User.objects.exists()
