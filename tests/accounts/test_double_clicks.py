"""Each form of the account acts once, and its last answer says what happened."""

import re
from copy import deepcopy
from functools import partial

import pytest
from django.test import Client

from apps.accounts import credentials, operations, recovery
from apps.accounts.links import reset_link
from apps.accounts.models import User
from apps.accounts.operations import api_token, create_account
from apps.core.rules.refusals import why_not
from apps.game.operations import account_deletion, sign_up
from apps.zoo.models import Zoo
from tests.support.accounts import NEW, api_status, link_in, logs_in
from tests.support.game import PASSWORD
from tests.support.operators import run
from tests.support.pages import text_of
from tests.support.races import race, tally

NEWCOMER = {"username": "ada", "zoo_name": "Fern Park", "password": PASSWORD}
LOGIN = {"username": "owner", "password": PASSWORD}
CHANGE = LOGIN | {"new_password": NEW, "again": NEW}
RESET = {"new_password1": NEW, "new_password2": NEW}


class Browser(Client):
    def __init__(self):
        super().__init__(enforce_csrf_checks=True)

    def fill(self, page, fields, action=None):
        """Returns the form's address, and what it sends."""
        shown = self.get(page, follow=True)
        csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', shown.text)[1]
        return action or shown.request["PATH_INFO"], fields | {"csrfmiddlewaretoken": csrf}

    def is_logged_in(self):
        return self.get("/account/").status_code == 200


@pytest.fixture
def browser(world):
    return Browser()


@pytest.fixture
def logged_in(zoo, browser):
    browser.post(*browser.fill("/login/", LOGIN))


@pytest.fixture(params=["before the first answer", "after the first answer"])
def click_twice(request, browser):
    def click_twice(*form):
        sent, cookies = browser.fill(*form), deepcopy(browser.cookies)
        browser.post(*sent)
        if request.param.startswith("before"):
            browser.cookies = cookies
        return browser.post(*sent, follow=True)

    return click_twice


def token_on(page):
    return re.search(r'class="secret">(\w+)<', page.text)[1]


@pytest.mark.parametrize("policy", ["open", "invitation"])
def test_signing_up(browser, click_twice, policy):
    code = run("invite")[-1]
    if policy != "open":
        run("sign_up", policy)
    page = click_twice("/sign-up/", NEWCOMER | {"invitation": code})
    assert (page.request["PATH_INFO"], User.objects.count()) == ("/zoo/", 1)


def test_signing_up_is_no_way_to_try_passwords(browser):
    browser.post(*browser.fill("/sign-up/", NEWCOMER))
    other = Browser()
    assert "is taken" in other.post(*other.fill("/sign-up/", NEWCOMER)).text
    assert not other.is_logged_in()


def test_logging_in(zoo, click_twice):
    assert click_twice("/login/", LOGIN | {"next": "/journal/"}).request["PATH_INFO"] == "/journal/"


def test_another_stale_form_is_still_refused(zoo, browser):
    stale = browser.fill("/login/", {"language": "fr"}, "/language/")
    browser.post(*browser.fill("/login/", LOGIN))
    assert "That form has expired" in browser.post(*stale).text


def test_logging_out(logged_in, browser, click_twice):
    assert click_twice("/account/", {}, "/logout/").status_code == 200
    assert not browser.is_logged_in()


def test_asking_for_a_reset_link(zoo, click_twice, mail, worker):
    User.objects.update(email="owner@zoo.example")
    page = click_twice("/forgot-password/", {"email": "owner@zoo.example"})
    worker.work()
    assert ("a link is on its way" in page.text, len(mail)) == (True, 1)


def test_resetting_the_password(zoo, browser, click_twice):
    assert "Your password is changed." in click_twice(reset_link(zoo.owner), RESET).text
    assert (browser.is_logged_in(), logs_in(NEW)) == (True, True)


def test_changing_the_password(logged_in, browser, click_twice):
    assert (
        "Your password is changed." in click_twice("/account/", CHANGE, "/account/password/").text
    )
    assert (browser.is_logged_in(), logs_in(NEW)) == (True, True)


def test_an_old_form_does_not_log_in_once_the_password_has_changed_again(logged_in, browser):
    sent = browser.fill("/account/", CHANGE, "/account/password/")
    browser.post(*sent)
    credentials.change_password(User.objects.get(), NEW, PASSWORD)
    browser.post(*sent)
    assert not browser.is_logged_in()


def test_giving_and_confirming_an_address(logged_in, click_twice, mail, worker):
    click_twice("/account/", LOGIN | {"email": "owner@zoo.example"}, "/account/email/")
    worker.work()
    [letter] = mail
    page = text_of(click_twice(link_in(letter.body), {}))
    assert ("Your address is saved." in page, "no longer works" in page) == (True, False)


def test_reloading_a_new_token_s_page_keeps_the_token(logged_in, browser):
    sent = browser.fill("/account/", LOGIN, "/account/token/")
    first, second = (token_on(browser.post(*sent)) for _ in range(2))
    assert (second, api_status(first)) == (first, 200)

    browser.post(*browser.fill("/account/", {}, "/account/token/revoke/"))
    assert "has since been replaced or revoked" in browser.post(*sent, follow=True).text
    assert api_status(first) == 401


def test_revoking_again_spares_a_later_token(logged_in, browser, zoo):
    sent = browser.fill("/account/", {}, "/account/token/revoke/")
    browser.post(*sent)
    later = api_token(zoo.owner)
    assert "You have made another since." in browser.post(*sent, follow=True).text
    assert api_status(later) == 200


def test_deleting_the_account(logged_in, click_twice):
    page = click_twice("/account/delete/", LOGIN | {"understood": "on"})
    assert "Your account is deleted." in page.text
    assert not User.objects.exists()


def at_once(browser, form, after):
    """Returns the browsers that each kept one of the two answers."""
    sent, twins = browser.fill(*form), [Browser(), Browser()]
    for twin in twins:
        twin.cookies = deepcopy(browser.cookies)
    answers = race(*(partial(twin.post, *sent) for twin in twins), after=after)
    assert [answer.status_code for answer in answers] == [302, 302]
    return twins


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
class TestAtTheSameMoment:
    def test_signing_up(self, browser):
        twins = at_once(browser, ("/sign-up/", NEWCOMER), (operations, "is_taken"))
        assert all(twin.is_logged_in() for twin in twins)

    def test_founding(self, browser):
        browser.force_login(create_account("designer"))
        at_once(browser, ("/found/", {"zoo_name": "Draft Park"}), (sign_up, "lock_account"))
        assert Zoo.objects.filter(owner__isnull=False).count() == 1

    def test_changing_the_password(self, logged_in, browser):
        form = "/account/", CHANGE, "/account/password/"
        twins = at_once(browser, form, (credentials, "lock_account"))
        assert all(twin.is_logged_in() for twin in twins)

    def test_resetting_the_password(self, zoo, browser):
        twins = at_once(browser, (reset_link(zoo.owner), RESET), (recovery, "lock_account"))
        assert all(twin.is_logged_in() for twin in twins)

    def test_deleting_while_making_a_token(self, zoo):
        calls = account_deletion.delete_account, credentials.replace_token
        both = [partial(call, User.objects.get(), PASSWORD) for call in calls]
        outcomes = race(*both, after=(User, "check_password"))
        assert tally(outcomes).keys() <= {"done", "ACCOUNT_DELETED"}
        assert not User.objects.exists()


def test_a_request_under_way_when_the_account_is_deleted_is_refused(zoo):
    user = zoo.owner
    account_deletion.delete_account(User.objects.get(), PASSWORD)
    for change, *arguments in (
        (credentials.replace_token, PASSWORD),
        (credentials.change_password, PASSWORD, NEW),
        (credentials.change_email, PASSWORD, ""),
        (operations.choose_language, "fr"),
        (sign_up.join_the_game, "Ghost Park"),
    ):
        assert why_not(change, user, *arguments).code == "ACCOUNT_DELETED"
