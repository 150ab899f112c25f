"""Controls stay where the player's finger or focus is, and nothing covers them."""

import pytest
from playwright.sync_api import expect

from apps.expeditions import operations
from apps.expeditions.models import Expedition
from apps.expeditions.rules.fighters import Fighter
from apps.shops.operations import open_shop
from apps.zoo.operations import actions
from tests.support.browser import PHONE, covered
from tests.support.ranger import give_item, give_supplies

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

_PLACES = """buttons => buttons.map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [each.value, ...[x, y + scrollY, width, height].map(Math.round)];
})"""


@pytest.fixture
def visit(owner, open_page, live_server):
    def visit(url, **options):
        page = open_page(reduced_motion="reduce", **options)
        session = {"name": "sessionid", "value": owner.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        page.goto(url)
        return page

    return visit


@pytest.mark.parametrize("screen", [PHONE | {"locale": "fr-FR"}, {}], ids=["phone", "desktop"])
def test_moves_stay_put_from_round_to_round_and_the_log_shows_a_whole_one(zoo, zone, visit, screen):
    # One count loses a digit, and the other item runs out.
    give_supplies(zoo, "bandage", 10)
    give_supplies(zoo, "firecracker", 1)
    battle = operations.set_out(zoo.pk, zone).battle
    stats = battle.enemies[0].stats | {"health": 500}
    battle.ranger.health = battle.ranger.stats["health"] = 500
    battle.fighters[1:] = [
        Fighter("poacher", stats, 1, 10, skills=["dart"]),
        Fighter("marsh_wisp", stats, 500, 10, element="frost", weakness="fire", skills=["blaze"]),
        Fighter("poacher", stats, 500, 10, effects={"status_inflict/tangle": 100}),
    ]
    Expedition.objects.update(battle=battle.to_json())
    page = visit("/battle/", **screen)
    buttons, log = page.locator("#moves button"), page.locator("#log")
    places = buttons.evaluate_all(_PLACES)
    name = page.locator("[value='item:bandage'] .move-name")
    name_height = name.bounding_box()["height"]

    for number, move in enumerate(["item:firecracker", "item:bandage", "attack", "guard"], 1):
        page.locator(f"[value='{move}']").click()
        expect(page.locator("#battle")).to_have_attribute("data-moment", f"1-1-{number}")
        assert buttons.evaluate_all(_PLACES) == places
        assert name.bounding_box()["height"] == pytest.approx(name_height)
        if screen and move == "attack":
            assert log.evaluate("log => log.scrollHeight <= log.clientHeight")


def test_a_phone_shows_an_items_details_clear_of_every_button(zoo, zone, visit):
    actions.grant(zoo.pk, coins=1000)
    for _ in range(6):
        give_item(zoo)
    page = visit(f"/zones/{zone}/shop/?tab=sell", **PHONE)
    line = page.locator(".ware-line").nth(1)
    line.locator(".ware-face").tap()
    assert covered(page, ".ware button") == []
    line.get_by_text("Details").tap()
    expect(line.locator(".detail")).to_be_visible()
    assert covered(page, ".ware button") == []


def test_the_focus_stays_near_what_was_done(zoo, zone, visit):
    def press(name):
        page.get_by_role("button", name=name).first.press("Enter")

    actions.grant(zoo.pk, coins=1000)
    give_item(zoo)
    give_item(zoo)
    open_shop(zoo.pk, zone)
    page = visit(f"/zones/{zone}/shop/")
    press("Buy")
    expect(page.locator("#toasts")).to_contain_text("Bought")
    expect(page.locator("#shop :focus")).to_have_count(1)

    page.get_by_role("link", name="Sell").press("Enter")
    press("Sell $")
    press("Yes, sell")
    expect(page.locator(".ware-line")).to_have_count(2)
    expect(page.locator(".ware-face").first).to_be_focused()

    page.goto("/ranger/")
    press("Equip")
    expect(page.locator("#bag .ware-line")).to_have_count(1)
    expect(page.locator("#bag .ware-face")).to_be_focused()

    page.goto(f"/zones/{zone}/")
    press("Set out")
    expect(page.locator("#battle h1")).to_be_focused()
    press("Auto-resolve")
    expect(page.locator("#outcome")).to_be_focused()
    press("Press on")
    expect(page.get_by_text("Fight 2 of 3")).to_be_visible()
    expect(page.locator("#battle :focus")).to_have_count(1)
