"""The rules that keep an idle screen cheap, and that the canvas shows what the server drew."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import middle
from tests.support.game import place_starters, run_ticks

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

# Only an outermost element's transform and opacity are animated off the main thread.
COSTLY_ANIMATIONS = """() => document.getAnimations().filter(({ effect, playState }) => {
    const cheap = /^(offset|computedOffset|easing|composite|transform|translate|opacity)$/;
    const changed = effect.getKeyframes().flatMap(Object.keys);
    const costly = effect.target.ownerSVGElement || changed.some((name) => !cheap.test(name));
    return costly && playState === "running" && effect.getTiming().iterations === Infinity;
}).map((each) => each.animationName)"""
WATCH_CHANGES = """() => {
    window.changes = [];
    const note = (records) => changes.push(...records.map(({ target }) => target.nodeName));
    const all = { subtree: true, childList: true, attributes: true };
    new MutationObserver(note).observe(document.getElementById("stage"), all);
}"""
PIXELS = "canvas => canvas.toDataURL()"
HIDE = "hidden => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })"
MAP_TIME = "document.querySelector('.wisps .drift').getAnimations()[0].currentTime"
# The share of a figure's box that is painted, and of the same box in the canvas's empty corner.
COVERAGE = """(body) => {
    const canvas = document.querySelector("canvas");
    const [box, whole] = [body, canvas].map((each) => each.getBoundingClientRect());
    const scale = canvas.width / whole.width;
    return [[box.x - whole.x, box.y - whole.y], [0, 0]].map((corner) => {
        const area = [...corner, box.width, box.height].map((length) => length * scale);
        const { data } = canvas.getContext("2d").getImageData(...area);
        return data.filter((value, at) => at % 4 === 3 && value > 200).length / (data.length / 4);
    });
}"""


@pytest.fixture
def watch(zoo, owner, open_page, live_server):
    def watch(address, ready):
        page = open_page()
        session = {"name": "sessionid", "value": owner.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        page.clock.install(time=0)
        page.goto(address)
        page.wait_for_selector(ready)
        page.clock.pause_at(3600)
        return page

    place_starters(zoo)
    run_ticks(2)
    return watch


def test_a_zoo_moves_on_its_canvas_alone_and_only_while_it_is_seen(watch):
    page = watch("/zoo/", "canvas")
    canvas = page.locator("canvas")

    def moves():
        before = canvas.evaluate(PIXELS)
        return any(page.clock.run_for(700) or canvas.evaluate(PIXELS) != before for _ in range(15))

    page.evaluate(WATCH_CHANGES)
    assert moves()
    page.clock.run_for(5000)
    assert page.evaluate("changes") == []
    assert page.evaluate(COSTLY_ANIMATIONS) == []

    page.evaluate(HIDE, True)
    assert not moves()
    page.evaluate(HIDE, False)
    assert moves()

    page.evaluate("document.getElementById('stage').style.marginTop = '200vh'")
    page.evaluate("dispatchEvent(new Event('scroll'))")
    expect(canvas).to_have_attribute("width", "0")


def test_the_canvas_stands_in_for_figures_until_motion_is_reduced(watch):
    page = watch("/zoo/", "canvas")
    body = ".piece.building .body"
    sprite = page.locator(f"{body} use").first
    expect(sprite).to_have_css("visibility", "hidden")
    painted, empty = page.locator(body).first.evaluate(COVERAGE)
    assert (painted > 0.4, empty) == (True, 0)

    page.mouse.move(*middle(page, body))
    expect(sprite).to_have_css("visibility", "visible")
    page.mouse.move(0, 0)

    page.emulate_media(reduced_motion="reduce")
    expect(page.locator("canvas")).to_have_count(0)
    expect(sprite).to_have_css("visibility", "visible")
    expect(page.locator("#scene > #ground")).to_be_visible()


def test_the_map_moves_by_one_clock_which_makes_up_for_a_hidden_spell(watch):
    page = watch("/world/", ".clocked #map")
    assert page.evaluate(COSTLY_ANIMATIONS) == []
    page.clock.run_for(200)
    began = page.evaluate(MAP_TIME)

    page.evaluate(HIDE, True)
    page.clock.run_for(3000)
    assert page.evaluate(MAP_TIME) == began
    page.evaluate(HIDE, False)
    page.clock.run_for(1000)
    assert page.evaluate(MAP_TIME) - began == pytest.approx(4000, abs=300)
