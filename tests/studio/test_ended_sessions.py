"""What was typed outlives the session in which its form was opened."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from apps.accounts.operations import Role, create_staff
from apps.zoo.models import Species
from tests.support.admin_forms import Controls, form_url

LOGIN = "/admin/login/"
HERE = {"Origin": "http://testserver"}


@pytest.fixture
def login(world):
    return {"username": "dana", "password": create_staff("dana", Role.DESIGNER)}


@pytest.fixture
def browser(login):
    client = Client(enforce_csrf_checks=True)
    client.post(LOGIN, Controls(client.get(LOGIN)).values | login)
    return client


@pytest.fixture
def typed(browser):
    values = Controls(browser.get(form_url(Species, "rabbit"))).values
    Session.objects.all().delete()
    return values | {"price": "70", "_save": "1"}


def send_again(browser, offer):
    url = form_url(Species, "rabbit")
    assert f'action="{url}"' in offer.text
    assert Species.objects.get(key="rabbit").price == 50
    assert browser.post(url, Controls(offer).values).status_code == 302
    assert Species.objects.get(key="rabbit").price == 70


def test_the_form_is_carried_through_the_login_page(browser, login, typed):
    asked = browser.post(form_url(Species, "rabbit"), typed)
    assert "Log in here to keep what you typed" in asked.text
    mistyped = browser.post(LOGIN, Controls(asked).values | login | {"password": "wrong"})

    send_again(browser, browser.post(LOGIN, Controls(mistyped).values | login))


def test_after_logging_in_from_another_tab(browser, login, typed):
    browser.post(LOGIN, Controls(browser.get(LOGIN)).values | login)

    send_again(browser, browser.post(form_url(Species, "rabbit"), typed, headers=HERE))


def test_a_form_from_another_site_is_not_offered(browser, login, typed):
    browser.post(LOGIN, Controls(browser.get(LOGIN)).values | login)
    elsewhere = {"Origin": "http://elsewhere.example"}

    assert browser.post(form_url(Species, "rabbit"), typed, headers=elsewhere).status_code == 403


def test_a_password_is_not_carried(browser, typed):
    fields = {"csrfmiddlewaretoken": typed["csrfmiddlewaretoken"], "old_password": "secret"}

    assert browser.post("/admin/password_change/", fields).url.startswith(LOGIN)
