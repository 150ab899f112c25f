import re

from django.test import RequestFactory
from django.views import defaults

from apps.accounts.models import User
from apps.accounts.operations import create_account
from apps.zoo.models import Zoo
from tests.support.game import PASSWORD
from tests.support.pages import text_of

NEWCOMER = {"username": "ada", "zoo_name": "Fern Park", "password": PASSWORD}


def test_signing_up_founds_a_zoo_and_logs_in(world, client):
    assert "Fern Park" in text_of(client.post("/sign-up/", NEWCOMER, follow=True))
    assert client.get("/").url == "/zoo/"
    client.post("/logout/")
    assert "Open your zoo" in text_of(client.get("/"))
    assert client.post("/login/", NEWCOMER).url == "/zoo/"


def test_a_refused_sign_up_says_why_and_leaves_nothing(zoo, client):
    for change, words in [
        ({"username": "OWNER"}, "The name “OWNER” is taken"),
        ({"username": "two words"}, "and no space"),
        ({"zoo_name": "\u200b"}, "1 to 40 visible characters"),
        ({"password": "short"}, "This password is too short."),
    ]:
        assert words in text_of(client.post("/sign-up/", NEWCOMER | change))
    assert User.objects.count() == Zoo.objects.count() == 1


def test_an_account_without_a_zoo_is_asked_to_found_one(world, client):
    client.force_login(create_account("designer", is_staff=True))
    assert client.get("/zoo/").url == "/found/"
    assert "This account has no zoo yet." in text_of(client.get("/found/"))
    for _ in range(2):
        assert client.post("/found/", {"zoo_name": "Draft Park"}).url == "/zoo/"
    assert Zoo.objects.get(owner__isnull=False).site.name == "Draft Park"


def test_ten_wrong_passwords_pause_logging_in(zoo, client):
    for _ in range(10):
        client.post("/login/", {"username": "owner", "password": "wrong"})
    response = client.post("/login/", {"username": "owner", "password": PASSWORD})
    assert (response.status_code, "Too many attempts" in response.text) == (429, True)


def test_the_language_switch_lasts(world, client):
    assert client.post("/language/", {"language": "fr", "next": "/login/"}).url == "/login/"
    assert '<html lang="fr">' in client.get("/login/").text


def test_health_needs_no_login(world, client):
    assert client.get("/healthz").json() == {"ok": True, "health": "running", "tick": 0}


def test_health_fails_before_set_up(db, client):
    assert client.get("/healthz").status_code == 503


def test_a_sprite_is_cached_for_good_under_its_digest(world, client):
    url, symbol = re.search(
        r'href="(/sprites/\w+/\w+\.svg)#([^"]+)"', client.get("/").text
    ).groups()
    sheet = client.get(url)
    assert f'<symbol id="{symbol}"' in sheet.text
    assert "immutable" in sheet["Cache-Control"]
    assert sheet.text.count("<symbol") <= 4
    assert client.get(url.rpartition("/")[0] + "/older.svg").url == url
    assert client.get("/sprites/unicorn/any.svg").status_code == 404


def test_error_pages_need_no_database_and_lead_home():
    request = RequestFactory().get("/")
    for response, words in [
        (defaults.bad_request(request, Exception()), "We could not read that request"),
        (defaults.permission_denied(request, Exception()), "may not open this page"),
        (defaults.page_not_found(request, Exception()), "Nothing lives here"),
        (defaults.server_error(request), "Your zoo is safe"),
    ]:
        assert words in response.text
        assert "Back to your zoo" in response.text
