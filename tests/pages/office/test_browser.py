"""Questions and the office in Chromium, on a phone."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from apps.stats.rules.absences import SHORTEST_ABSENCE
from apps.zoo.queries import estate_of
from tests.support.browser import PHONE, serious_faults
from tests.support.game import place_starters, run_ticks
from tests.support.market import skip_to

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def log_in(zoo, open_page, live_server):
    def log_in(**options):
        client, page = Client(), open_page(reduced_motion="reduce", **PHONE | options)
        client.force_login(zoo.owner)
        session = {"name": "sessionid", "value": client.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        return page

    return log_in


def test_a_question_holds_the_keyboard_through_a_tick_and_works_without_javascript(zoo, log_in):
    animal, page = place_starters(zoo)[0], log_in()
    page.goto(f"/zoo/?animal={animal.id}")
    sell, no = page.locator("#sale button"), page.get_by_role("link", name="No, go back")

    sell.press("Enter")
    expect(no).to_be_focused()
    assert serious_faults(page) == []
    run_ticks(1)
    expect(page.locator("#page[data-version^='1/']")).to_be_attached()
    expect(no).to_be_focused()
    page.keyboard.press("Escape")
    expect(sell).to_be_focused()
    assert len(estate_of(zoo.pk).animals) == 2

    plain = log_in(java_script_enabled=False)
    plain.goto(f"/zoo/?animal={animal.id}")
    plain.locator("#sale button").press("Enter")
    expect(plain.locator("#decline")).to_be_focused()
    plain.keyboard.press("Tab")
    plain.keyboard.press("Enter")
    expect(plain.locator(".toast")).to_contain_text("A lab paid you")
    assert len(estate_of(zoo.pk).animals) == 1


def test_the_summary_and_the_office_fit_a_phone_in_french(zoo, log_in, owner):
    place_starters(zoo)
    owner.post("/zoo/presence/")
    run_ticks(2)
    skip_to(SHORTEST_ABSENCE)
    page = log_in(locale="fr")

    for address, part in {
        "/zoo/": "#absence",
        "/adviser/": "#advice-list",
        "/charts/": "#charts",
        "/studbook/": "#species-rabbit",
        "/help/": "#topics",
    }.items():
        page.goto(address)
        expect(page.locator(part)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390, address
        assert serious_faults(page) == [], address
