"""Wandering, signs, zooming and panning in Chromium, on the content that ships."""

import pytest
from playwright.sync_api import expect

from apps.zoo.operations import actions, habitats
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import land
from tests.support.browser import PHONE, middle
from tests.support.game import give_animal, new_zoo
from tests.support.pages import set_ground

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

ZOOM = "Number(document.documentElement.style.getPropertyValue('--zoom') || 1)"
# With these dice no animal sets out unasked, and one that is sent takes its first outing.
SEND_OUT = """async (piece) => {
    const { wander } = await import("/static/js/drawing/wander.js");
    const { cast } = await import("/static/js/drawing/cast.js");
    Math.random = () => 0;
    wander(cast.get(piece.slice(1)));
    Math.random = () => 0.99;
}"""
SIGN_PIXELS = "text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"


@pytest.fixture
def zoo(starter_world):
    zoo = new_zoo("owner")
    set_ground(zoo, [(x, y) for x in range(1, 7) for y in range(2, 6)], "prairie", 18)
    habitats.name_habitat(zoo.pk, estate_of(zoo.pk).cells[3, 3].habitat, "The warren")
    return zoo


@pytest.fixture
def play(zoo, open_page, client, live_server):
    def play(address="/zoo/", paused=False, **options):
        client.force_login(zoo.owner)
        page = open_page(**{"reduced_motion": "reduce"} | options)
        session = {"name": "sessionid", "value": client.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        page.add_init_script("Math.random = () => 0.99")
        if paused:
            page.clock.install(time=0)
        page.goto(address)
        if paused:
            page.wait_for_selector("canvas")
            page.clock.pause_at(3600)
        return page

    return play


def test_an_animal_goes_to_its_enrichment_and_comes_home_when_it_is_wanted(zoo, play):
    actions.grant(zoo.pk, coins=10_000)
    piece = f"#animal-{give_animal(zoo, 'rabbit', (2, 3)).id}"
    give_animal(zoo, "rabbit", (1, 3))
    habitats.decorate(zoo.pk, "burrow_mound", 4, 3)
    page = play(paused=True, reduced_motion="no-preference")
    rabbit = page.locator(piece)

    def set_out():
        page.mouse.move(0, 0)
        page.evaluate(SEND_OUT, piece)
        page.clock.run_for(4000)
        # Its link follows its picture once a pointer comes near.
        page.mouse.move(*middle(page, "#cell-6-5 .floor"))
        # One cell along x, then 0.3 of the next: a cell's side is 32 by 16.
        across, down = rabbit.evaluate("each => each.style.translate.split(' ').map(parseFloat)")
        assert (across, down) == pytest.approx((41.6, 20.8), abs=1.3)

    set_out()
    page.mouse.click(*middle(page, f"{piece} .body"))
    expect(rabbit).to_have_attribute("aria-current", "true")
    page.clock.run_for(1000)
    expect(rabbit).to_have_css("translate", "none")

    page.keyboard.press("Escape")
    expect(rabbit).not_to_have_attribute("aria-current", "true")
    page.clock.run_for(100)
    page.evaluate("document.activeElement.blur()")
    set_out()
    page.locator("#tray a").first.click()
    page.wait_for_selector("#marks .mark")
    assert rabbit.evaluate("each => each.style.translate") == ""
    page.evaluate(SEND_OUT, piece)
    page.clock.run_for(1000)
    expect(page.locator("canvas")).to_have_count(0)
    assert rabbit.evaluate("each => each.style.translate") == ""


def test_the_wheel_zooms_on_the_pointer_and_a_drag_pans_without_choosing(play):
    # The wheel turns by the screen's pixels.
    page, cell = play(device_scale_factor=1), "#cell-3-4 .floor"
    x, y = middle(page, cell)
    page.mouse.move(x, y)
    page.mouse.wheel(0, -300)
    page.wait_for_selector(".zoomed")
    assert page.evaluate(ZOOM) == pytest.approx(2)
    assert middle(page, cell) == pytest.approx((x, y), abs=3)

    page.mouse.down()
    page.mouse.move(x + 80, y + 50, steps=4)
    page.mouse.up()
    assert middle(page, cell) == pytest.approx((x + 80, y + 50), abs=3)
    page.locator("#cell-3-3 .floor").click()
    expect(page.locator("#cell-3-3")).to_have_attribute("aria-current", "true")
    page.go_back()
    assert page.url.endswith("/zoo/")

    for key, zoom in (("+", 2.4), ("-", 1.6), ("0", 1)):
        page.keyboard.press(key)
        assert page.evaluate(ZOOM) == zoom


@pytest.mark.parametrize("address", ["/zoo/", "/zoos/{site}/"])
def test_on_a_phone_a_pinch_zooms_and_signs_stay_legible(zoo, play, address):
    page = play(address.format(site=zoo.site_id), **PHONE)
    sign, (x, y) = page.locator(".name-sign text"), middle(page, "#stage")
    expect(sign).to_be_visible()
    assert sign.evaluate(SIGN_PIXELS) >= 12

    fingers = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        points = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert page.evaluate(ZOOM) == pytest.approx(2, abs=0.05)
    assert page.evaluate("visualViewport.scale") == 1
    assert sign.evaluate(SIGN_PIXELS) >= 12


def test_a_tap_on_a_large_zoo_zooms_in_and_a_choice_is_brought_into_sight(zoo, play):
    actions.grant(zoo.pk, coins=10**8)
    with editing(zoo.pk) as edit:
        while on_sale := land.cells_on_sale(edit.estates[zoo.pk], edit.content):
            plan = land.plan_cell_purchase(
                edit.estates[zoo.pk], edit.content, on_sale[0].x, on_sale[0].y
            )
            plan.apply(edit.estates[zoo.pk])
    rabbit = give_animal(zoo, "rabbit", (1, 3))
    page, cell = play(**PHONE), "#cell-10-10 .floor"

    page.touchscreen.tap(*middle(page, cell))
    page.wait_for_selector(".zoomed")
    assert page.locator(cell).bounding_box()["width"] >= 64
    assert page.url.endswith("/zoo/")
    page.touchscreen.tap(*middle(page, cell))
    expect(page.locator("#cell-10-10")).to_have_attribute("aria-current", "true")

    piece = page.locator(f"#animal-{rabbit.id} .floor")
    expect(piece).not_to_be_in_viewport()
    page.locator(".close").tap()
    page.locator(f".panel a[href$='animal={rabbit.id}']").first.tap()
    expect(piece).to_be_in_viewport()
