"""An expedition in Chromium, on the tests' own content."""

import pytest
from playwright.sync_api import expect

from apps.equipment.queries import kit_of
from apps.expeditions.models import Enemy, Zone
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.browser import PHONE, covered, serious_faults
from tests.support.ranger import republish

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def set_out(owner, zone, open_page, live_server):
    def set_out(**options):
        page = open_page(**options)
        session = {"name": "sessionid", "value": owner.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        page.goto(f"/zones/{zone}/")
        press(page, "Set out")
        expect(page.get_by_text("Round 1")).to_be_visible()
        # A key, unlike a click, does not wait for the page's scripts.
        page.wait_for_load_state()
        return page

    return set_out


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def test_a_player_fights_loots_equips_buys_and_sells(zoo, zone, set_out):
    actions.grant(zoo.pk, coins=1000)
    coins, page = estate_of(zoo.pk).zoo.coins, set_out(reduced_motion="reduce")
    page.keyboard.press("a")
    expect(page.locator("#log")).to_contain_text("Ranger attacks.")
    assert not page.locator(".playing").count()
    assert not serious_faults(page)
    page.keyboard.press("r")
    press(page, "Equip")
    expect(page.locator("#loot")).to_contain_text("Equipped")
    expect(page.locator("#loot .ware-name").first).to_have_css("color", "rgb(85, 96, 106)")
    assert not serious_faults(page)

    press(page, "Go home")
    press(page, "Yes, go home")
    page.locator(f'a.button[href="/zones/{zone}/"]').click()
    press(page, "Open the shop")
    page.get_by_role("link", name="Items").click()
    page.locator("#supply-bandage").get_by_label("Quantity").fill("3")
    expect(page.locator("#supply-bandage button")).to_have_text("Buy $90")
    page.get_by_role("link", name="Armour").click()
    expect(page.locator(".detail:visible")).to_contain_text("Eleven pockets.")
    expect(page.locator(".detail:visible dt")).to_contain_text(["HP", "EG", "ATK", "FIN"])
    assert not serious_faults(page)
    press(page, "Buy")
    expect(page.locator("#toasts")).to_contain_text("Bought for $120")
    page.get_by_role("link", name="Sell").click()
    press(page, "Sell $60")
    press(page, "Yes, sell")
    expect(page.locator("#toasts")).to_contain_text("Sold for $60")
    assert estate_of(zoo.pk).zoo.coins == coins + 16 - 120 + 60
    assert [(item.base, item.place) for item in kit_of(zoo.pk).items] == [("sword", "worn")]

    page.get_by_role("link", name="Gear").click()
    expect(page.locator("#slots")).to_contain_text("Sword")
    assert not serious_faults(page)


def test_a_round_is_acted_out_once(set_out):
    page = set_out()
    page.evaluate("""() => new MutationObserver(() => {
        window.floated ||= document.querySelector(".floater")?.textContent;
    }).observe(document.body, { childList: true, subtree: true })""")
    page.keyboard.press("g")
    expect(page.locator("#log")).to_contain_text("Ranger stands guard.")
    expect(page.locator(".playing, .to-come")).to_have_count(0)
    assert page.evaluate("window.floated") == "Guard"
    page.reload()
    assert not page.locator(".playing, .floater").count()


def test_a_phone_keeps_the_heavy_blow_and_the_way_on_in_sight(zone, set_out):
    Zone.objects.filter(pk=zone).update(difficulty="rough")
    swords = [{"type": "weapon", "id": "sword", "chance": 100}] * 4
    for enemy in ("poacher", "marsh_wisp"):
        republish(Enemy, enemy, health=1, attack=1, arcane=1, drop_table=swords)
    page = set_out(reduced_motion="reduce", **PHONE)

    page.get_by_role("button", name="Flee").scroll_into_view_if_needed()
    expect(page.locator("#lookout")).to_be_in_viewport()
    expect(page.locator("#lookout")).to_contain_text("heavy blow")
    assert not serious_faults(page)
    press(page, "Auto-resolve")

    expect(page.locator("#loot li")).to_have_count(4)
    expect(page.get_by_role("button", name="Press on")).to_be_in_viewport(ratio=1)
    assert not covered(page, ".onwards button")


def test_a_phone_fights_without_javascript(set_out):
    page = set_out(java_script_enabled=False, reduced_motion="reduce", **PHONE)
    press(page, "Attack")
    expect(page.get_by_text("Round 2")).to_be_visible()
    press(page, "Auto-resolve")
    press(page, "Press on")
    expect(page.get_by_text("Fight 2 of 3")).to_be_visible()
