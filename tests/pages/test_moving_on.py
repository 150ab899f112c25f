"""An action that leads to another screen shows it whole."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.support.game import give_animal

ASSETS = "[...document.querySelectorAll('link[rel=stylesheet], script')].map(e => e.href ?? e.src)"


def test_only_a_change_of_screen_asks_the_browser_to_load_a_page(owner, zoo):
    def answer(showing):
        fields = {"token": showing.strip("/"), "on": 1, "next": "/zoo/?cell=3_3"}
        headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{showing}"}
        response = owner.post(reverse("holiday"), fields, headers=headers)
        return response.status_code, response.get("HX-Redirect")

    assert answer("/zoo/") == (302, None)
    assert answer("/journal/") == (200, "/zoo/?cell=3_3")


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_starting_over_and_opening_a_lot_land_on_whole_screens(owner, zoo, page, live_server):
    cookie = {"name": "sessionid", "value": owner.cookies["sessionid"].value}
    page.context.add_cookies([cookie | {"url": live_server.url}])

    def is_whole():
        assets, title = page.evaluate(ASSETS), page.title()
        page.reload()
        return (assets, title) == (page.evaluate(ASSETS), page.title())

    page.goto(reverse("listing", args=[give_animal(zoo, "rabbit").id]))
    page.get_by_role("button", name="Open the lot").click()
    expect(page.get_by_text("Your lot is open.")).to_be_visible()
    assert is_whole()

    page.goto("/start-over/")
    page.get_by_label("I understand").check()
    page.get_by_role("button", name="Yes, start over").click()
    expect(page.locator("#stage")).to_be_visible()
    assert is_whole()
