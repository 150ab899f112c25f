"""Laying a zoo out in Chromium, on the content that ships."""

import pytest
from playwright.sync_api import expect

from apps.pages.zoo.presenters.placing import marks
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import block
from tests.support.browser import PHONE, covered, middle, serious_faults
from tests.support.game import give_animal, new_zoo, place_starters, run_ticks
from tests.support.hands import Keyboard, NoScript
from tests.support.layouts import daily_takings, gain_in
from tests.support.pages import set_ground, starters

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def zoo(starter_world):
    """Four rabbits, crowded on a strip of prairie that runs to the edge of the land."""
    zoo = new_zoo("owner")
    actions.grant(zoo.pk, coins=100_000)
    set_ground(zoo, block(1, 2, 6, 4), "forest", 18)
    set_ground(zoo, block(3, 2, 4, 1), "prairie", 18)
    actions.build(zoo.pk, "biome_workshop", 1, 5)
    place_starters(zoo)
    for x in (5, 6):
        give_animal(zoo, "rabbit", (x, 2))
    return zoo


@pytest.fixture
def enter(zoo, client, live_server):
    def enter(page, query=""):
        client.force_login(zoo.owner)
        session = {"name": "sessionid", "value": client.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        page.goto(f"/zoo/{query}")
        return page

    return enter


def expect_at(page, animal, x, y):
    piece = page.locator(f"#animal-{animal.id}")
    expect(piece).to_have_attribute("data-plot", f"{x - 1} {y - 1} {x} {y}")


def test_shaping_decorating_and_buying_raise_takings_as_forecast(zoo, open_page, enter):
    run_ticks(1)
    page, takings = enter(open_page(reduced_motion="reduce")), daily_takings(zoo)
    an_hour = estate_of(zoo.pk).zoo.hourly_takings

    def take(*controls):
        for control in controls:
            page.locator(control).click()
            expect(page.locator(control)).to_have_attribute("aria-current", "true")

    def drop(x, y, reason):
        nonlocal takings
        page.locator(f"#mark-{x}-{y} .target").hover()
        expect(page.locator(".bubble")).to_contain_text(reason)
        gain = gain_in(page.locator(".bubble").inner_text())
        page.locator(f"#mark-{x}-{y} .target").click()
        takings += gain
        expect(page.locator("#takings")).to_have_text(f"${takings:,} a game day")
        assert (gain > 0, daily_takings(zoo)) == (True, takings)

    take("#arrange", "#tool-landscape", "#brush-prairie")
    drop(3, 3, "more room")
    take("#tool-decorate", "#palette li:first-child a >> nth=0")
    drop(3, 3, "more enrichment")
    assert serious_faults(page) == []
    take("#tool-land")
    drop(7, 2, "more room")

    run_ticks(1)
    estate = estate_of(zoo.pk)
    assert estate.cells[7, 2].habitat == estate.cells[3, 3].habitat
    assert estate.zoo.hourly_takings > an_hour


def test_a_drag_swaps_and_is_weighed_on_the_way_and_a_key_undoes_it(
    zoo, open_page, enter, monkeypatch
):
    monkeypatch.setattr(marks, "_MOST_WORK", 0)
    page, (first, second) = (
        enter(open_page(reduced_motion="reduce"), "?arrange=move"),
        starters(zoo),
    )
    page.mouse.move(*middle(page, f"#animal-{first.id} .body"))
    page.mouse.down()
    page.mouse.move(*middle(page, f"#animal-{second.id} .floor"), steps=3)
    page.mouse.move(*middle(page, "#mark-3-4 .target"))
    expect(page.locator(".bubble")).to_contain_text("Takings: ")
    page.mouse.move(*middle(page, "#mark-4-2 .target"))
    page.mouse.up()
    expect_at(page, second, 3, 2)

    page.keyboard.press("Control+z")
    expect_at(page, second, 4, 2)
    expect(page.locator("#undo")).to_have_count(0)


def test_a_finger_sees_the_forecast_before_it_pays(zoo, open_page, enter):
    page = enter(open_page(reduced_motion="reduce", **PHONE), "?arrange=landscape")
    page.locator("#brush-prairie").tap()
    page.locator("#mark-3-3 .target").tap()
    expect(page.locator("#placement")).to_contain_text("more room")
    assert estate_of(zoo.pk).cells[3, 3].biome == "forest"
    assert covered(page, ".mark .target") == []

    page.locator("#mark-3-3 .target").tap()
    expect(page.locator("#mark-3-3")).to_have_count(0)
    assert estate_of(zoo.pk).cells[3, 3].biome == "prairie"


def test_the_keyboard_carries_on_from_its_last_drop(zoo, open_page, enter):
    hands = Keyboard(open_page)
    page = enter(hands.page)
    for control in "#arrange", "#tool-landscape", "#brush-prairie":
        hands.use(page.locator(control))
    expect(page.locator("[data-suggested]")).to_be_focused()
    page.locator("#mark-6-5").focus()
    hands.use(page.locator("#mark-6-5"))
    assert estate_of(zoo.pk).cells[6, 5].biome == "prairie"
    expect(page.locator("#mark-6-4:focus, #mark-5-5:focus")).to_have_count(1)

    page.keyboard.press("Escape")
    expect(page.locator("#marks")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator(".arranging")).to_have_count(0)


def test_arranging_needs_no_javascript(zoo, open_page, enter):
    hands, (first, second) = NoScript(open_page), starters(zoo)
    page = enter(hands.page)
    for control in "#arrange", f"#animal-{first.id} .body", "#mark-4-2 .target":
        hands.use(page.locator(control))
    hands.use(page.get_by_role("button", name="Move here"))
    expect_at(page, second, 3, 2)
    hands.use(page.get_by_role("button", name="Undo"))
    expect_at(page, second, 4, 2)
