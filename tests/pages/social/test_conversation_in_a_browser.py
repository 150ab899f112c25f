import pytest
from playwright.sync_api import expect

from apps.social.models import PrivateMessage
from tests.support.browser import serious_faults
from tests.support.friends import befriend
from tests.support.races import wait_until
from tests.support.texts import write

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_message_comes_while_one_is_typed_and_the_box_empties_once_sent(
    zoo, stranger, owner, open_page, live_server, settings
):
    settings.TICK_SECONDS = 1
    befriend(zoo, stranger)
    page = open_page(viewport={"width": 390, "height": 800})
    cookie = {"name": "sessionid", "value": owner.cookies["sessionid"].value}
    page.context.add_cookies([cookie | {"url": live_server.url}])
    page.goto(f"/messages/{stranger.site_id}/")
    box = page.get_by_label("Your message")
    box.fill("Half a")

    write(stranger, zoo, "w" * 500)

    expect(page.locator(".bubble")).to_have_count(1)
    wait_until(lambda: PrivateMessage.objects.get().read)
    expect(box).to_be_focused()
    page.keyboard.type(" thought")
    page.keyboard.press("Enter")
    expect(page.locator(".bubble.own")).to_contain_text("Half a thought")
    expect(box).to_have_value("")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_faults(page) == []
