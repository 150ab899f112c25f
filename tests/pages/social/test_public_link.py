import re

import pytest
from django.core.cache import cache
from django.test import Client
from playwright.sync_api import expect

from apps.accounts.models import User
from apps.game.operations.account_deletion import erase_account
from apps.zoo.models import Animal, Cell, Zoo
from tests.support.api import Caller, failure
from tests.support.game import place_starters
from tests.support.pages import post, text_of


@pytest.fixture
def api(zoo):
    cache.clear()
    return Caller(zoo.owner)


def status(path):
    return Client().get(path).status_code


def test_the_link_is_off_until_asked_for_and_an_old_address_never_returns(api, owner):
    assert api.read("public-link/") == {"path": None}
    assert failure(api.post("public-link/renew/")) == (409, "NO_PUBLIC_LINK")

    post(owner, "/friends/public-link/open/")
    first = api.read("public-link/")["path"]
    assert re.fullmatch("/visit/[0-9a-f]{32}/", first)
    assert f"http://testserver{first}" in text_of(owner.get("/friends/"))
    assert (api.do("public-link/open/")["path"], status(first)) == (first, 200)

    second = api.do("public-link/renew/")["path"]
    assert (status(first), status(second)) == (404, 200)
    api.do("public-link/close/")
    api.do("public-link/open/")
    assert (status(first), status(second)) == (404, 404)


def test_the_page_shows_the_zoo_and_nothing_private(api, zoo):
    place_starters(zoo)
    User.objects.filter(pk=zoo.owner_id).update(username="Secret")
    Animal.objects.update(name="Secret")
    Cell.objects.update(habitat_name="Secret")
    Zoo.objects.update(coins=987_654)

    page = Client().get(api.do("public-link/open/")["path"])

    assert re.search("owner's zoo .* Open your zoo .* On show Rabbit 2", text_of(page))
    assert page.text.count('class="animal"') == 2
    assert not re.search('Secret|987,?654| km|id="air"', page.text)
    assert (page["X-Robots-Tag"], "no-store" in page["Cache-Control"]) == ("noindex", True)


def test_it_goes_with_a_suspension_and_with_the_account(api, zoo):
    path = api.do("public-link/open/")["path"]
    for reason, expected in ("", 200), ("Rude", 404), ("", 200):
        User.objects.filter(pk=zoo.owner_id).update(suspended_for=reason)
        assert status(path) == expected

    erase_account(zoo.owner)

    assert status(path) == 404


def test_a_crowd_costs_one_drawing_and_is_rate_limited(api, limits, django_assert_max_num_queries):
    path = api.do("public-link/open/")["path"]
    limits["page"] = "2/hour"
    Client().get(path)

    with django_assert_max_num_queries(2):
        again = Client().get(path)

    assert "social/public/grounds.html" not in [each.name for each in again.templates]
    assert 'id="scene"' in again.text
    assert status(path) == 429


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_the_public_link_and_the_invitation_are_copied(owner, open_page, live_server):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    cookie = {"name": "sessionid", "value": owner.cookies["sessionid"].value}
    page.context.add_cookies([cookie | {"url": live_server.url}])
    post(owner, "/friends/public-link/open/")

    for screen, start in ("/friends/", "/visit/"), ("/friends/invite/", "/sign-up/?friend="):
        page.goto(screen)
        page.get_by_role("button", name="Copy").click()
        expect(page.locator("#copied")).to_have_text("Link copied.")
        assert page.evaluate("navigator.clipboard.readText()").startswith(live_server.url + start)
