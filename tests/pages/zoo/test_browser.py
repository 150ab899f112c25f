"""The game in Chromium, on the content that ships. The tests run the ticks."""

import re
from itertools import pairwise

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from apps.accounts.models import User
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.browser import PHONE, covered, middle, serious_faults
from tests.support.game import building, give_animal, new_zoo, place_starters, run_ticks
from tests.support.pages import set_ground, starters

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

# When each visitor in the picture set out.
WALKERS = """async () => {
    const { walkers } = await import("/static/js/drawing/crowd.js");
    const { backToFront } = await import("/static/js/drawing/depth.js");
    const shown = [...walkers].filter(([, walker]) => backToFront.includes(walker));
    return Object.fromEntries(shown.map(([id, { since }]) => [id, since]));
}"""


@pytest.fixture(autouse=True)
def _quick_polls(settings):
    settings.TICK_SECONDS = 1


@pytest.fixture
def zoo(starter_world):
    return new_zoo("owner")


@pytest.fixture
def play(zoo, open_page, client, live_server):
    """Opens the owner's zoo. Still by default: animation only costs the tests time."""

    def play(**options):
        client.force_login(zoo.owner)
        page = open_page(**{"reduced_motion": "reduce"} | options)
        session = {"name": "sessionid", "value": client.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        page.goto("/zoo/")
        return page

    return play


def expect_at(page, piece, x, y):
    expect(page.locator(piece)).to_have_attribute("data-plot", f"{x - 1} {y - 1} {x} {y}")


@pytest.mark.slow
def test_placing_by_keyboard_then_moving_by_mouse(zoo, play):
    set_ground(zoo, [(4, 3)], "salt_water", 18)
    page, (first, second) = play(), starters(zoo)
    rabbit, store = f"#animal-{first.id}", f"#building-{building(zoo, 'food').id}"

    def press(*keys, reaches):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator(reaches)).to_be_focused()

    page.locator("#tray a").first.focus()
    press("Enter", reaches="[data-suggested]")
    page.locator("#mark-3-2").focus()
    press("ArrowRight", "ArrowDown", "Enter", reaches="#placement")
    expect(page.locator("#placement")).to_contain_text("It cannot live on this biome.")
    assert estate_of(zoo.pk).placed == []
    assert serious_faults(page) == []
    page.locator("#mark-4-3").focus()
    press("ArrowUp", "Enter", reaches=rabbit)
    expect_at(page, rabbit, 4, 2)
    press("ArrowLeft", reaches="#cell-3-2")
    run_ticks(1)
    expect(page.locator(".clock")).to_contain_text("10:00")
    press(reaches="#cell-3-2")
    press("Tab", reaches="#arrange")
    page.keyboard.press("Escape")
    expect(page).to_have_url(re.compile(r"/zoo/$"))

    for source, piece, (x, y) in [
        ("#tray .ready", f"#animal-{second.id}", (3, 2)),
        (f"{store} .body", store, (6, 5)),
    ]:
        target = middle(page, f"#cell-{x}-{y}")
        page.mouse.move(*middle(page, source))
        page.mouse.down()
        page.mouse.move(*target, steps=3)
        expect(page.locator("#marks")).to_be_attached()
        run_ticks(1)
        expect(page.locator("#page")).to_have_attribute(
            "data-version", re.compile(f"^{estate_of(zoo.pk).zoo.clock}/")
        )
        page.mouse.up()
        expect_at(page, piece, x, y)


def test_a_phone_places_by_tap_and_by_drag(zoo, play):
    page, (first, second) = play(**PHONE), starters(zoo)
    page.locator("#tray .ready").first.tap()
    page.locator("#mark-3-2 .target").tap()
    expect_at(page, f"#animal-{first.id}", 3, 2)

    screen = page.context.new_cdp_session(page)
    for source, cell in [("#tray .ready", (4, 2)), (f"#animal-{second.id} .body", (3, 3))]:
        (x, y), end = middle(page, source), middle(page, "#cell-{}-{}".format(*cell))
        for kind, at in [("Start", (x, y)), ("Move", (x, y - 20)), ("Move", end), ("End", None)]:
            points = [{"x": at[0], "y": at[1]}] if at else []
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        expect_at(page, f"#animal-{second.id}", *cell)


@pytest.mark.parametrize("height", [844, 600])
def test_on_a_phone_nothing_covers_a_marked_cell(zoo, play, height):
    set_ground(zoo, [(4, 3)], "salt_water", 18)
    page = play(**PHONE | {"viewport": {"width": 390, "height": height}})
    page.locator("#tray .ready").first.tap()
    expect(page.locator("#marks")).to_be_attached()
    assert covered(page, ".mark .target") == []
    page.locator("#mark-4-3 .target").tap()
    expect(page.get_by_role("button", name="Place here anyway")).to_be_in_viewport(ratio=0.99)
    assert covered(page, ".mark .target") == []


def test_the_game_plays_without_javascript(zoo, play):
    page, rabbit = play(java_script_enabled=False), starters(zoo)[0]
    page.locator("#tray .ready").first.click()
    page.locator("#mark-3-2 .target").click()
    page.get_by_role("button", name="Place here").click()
    expect_at(page, f"#animal-{rabbit.id}", 3, 2)
    page.get_by_text("Sell to a lab").click()
    page.get_by_role("button", name="Yes, sell").click()
    expect(page.get_by_text("A lab paid you")).to_be_visible()


def test_an_update_disturbs_nothing_and_an_ended_session_leaves(zoo, play):
    actions.grant(zoo.pk, coins=10_000)
    actions.build(zoo.pk, "climate_station", 1, 5)
    place_starters(zoo)
    run_ticks(1)
    page = play(reduced_motion="no-preference")
    page.locator("#cell-3-4 .floor").click()
    page.locator("#temperature summary").click()
    choice, panel = page.get_by_label("New temperature"), page.locator("[data-panel]")
    choice.select_option("0")
    choice.focus()
    panel.evaluate("panel => panel.scrollTop = 60")
    # With time stopped, no visitor ends its round and leaves.
    page.clock.set_fixed_time(page.evaluate("Date.now() / 1000"))
    walkers = page.evaluate(WALKERS)
    seen_at = estate_of(zoo.pk).zoo.seen_at

    run_ticks(1)
    expect(page.locator(".clock")).to_contain_text("11:00")
    expect(choice).to_be_focused()
    expect(choice).to_have_value("0")
    assert panel.evaluate("panel => panel.scrollTop") == 60
    assert walkers.items() <= page.evaluate(WALKERS).items()
    assert walkers
    assert estate_of(zoo.pk).zoo.seen_at == seen_at == 1

    Session.objects.all().delete()
    expect(page).to_have_url(re.compile("/login/"))
    expect(page.locator("#page")).to_have_count(0)


def test_on_a_phone_a_reward_stays_in_sight_far_down_a_page(zoo, play):
    place_starters(zoo)
    page = play(**PHONE)
    page.goto("/help/")
    page.locator("main h2").last.scroll_into_view_if_needed()
    expect(page.locator("h1")).not_to_be_in_viewport()
    expect(page.get_by_role("button", name="Claim the reward")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("language", "coins"), [("en", 0), ("fr", 0), ("fr", 250_000_000)])
def test_a_phone_s_top_bar_has_the_screens_on_one_row_and_the_gauges_below(
    zoo, play, language, coins
):
    User.objects.update(language=language)
    place_starters(zoo)
    if coins:
        actions.grant(zoo.pk, coins=coins)
        give_animal(zoo, "fox", at=(2, 3))
    page = play(**PHONE, locale=language, device_scale_factor=1)
    expect(page.locator("#alarm")).to_have_count(1 if coins else 0)

    def boxes(selector):
        return [each.bounding_box() for each in page.locator(selector).all()]

    for width in (360, 375, 390, 412, 480, 512, 600):
        page.set_viewport_size({"width": width, "height": 800})
        upper = boxes("#top-bar nav span, #alarm, #menu summary")
        lower = boxes(".gauges li, #bell")
        assert max(b["y"] + b["height"] for b in upper) <= min(b["y"] for b in lower), width
        for row in upper, lower:
            assert row[-1]["x"] + row[-1]["width"] <= width
            for left, right in pairwise(row):
                assert left["x"] + left["width"] <= right["x"] + 0.5, width
