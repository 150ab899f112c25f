"""The map in Chromium, on the content that ships."""

import pytest
from playwright.sync_api import expect

from apps.cities.models import RunningCampaign
from apps.trade.models import Delivery
from apps.world.queries import current_tick
from apps.zoo.operations import actions
from tests.support.browser import PHONE, serious_faults
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.labs import nearest_shelf
from tests.support.map_pages import client_of, within
from tests.support.market import put_up

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.mark.slow
def test_a_player_campaigns_buys_hits_the_fog_and_enlarges_the_map(
    starter_world, page, live_server, settings
):
    settings.TICK_SECONDS = 4
    zoo = new_zoo("owner")
    place_starters(zoo)
    actions.grant(zoo.pk, coins=5000, research=1000)
    session = {"name": "sessionid", "value": client_of(zoo).session.session_key}
    page.context.add_cookies([session | {"url": live_server.url}])
    page.emulate_media(reduced_motion="reduce")
    page.goto("/world/")

    city = within(zoo, 300, "city")[0]
    page.locator(f"#site-{city.pk}").press("Enter")
    expect(page.locator("#panel-title")).to_have_text(city.name)
    page.get_by_role("link", name="Campaigns").click()
    page.locator("#campaign-billboards button").click()
    page.get_by_role("button", name="Yes, start it").click()
    expect(page.locator("#running")).to_contain_text("Billboards")
    assert RunningCampaign.objects.get(zoo=zoo).city_id == city.pk

    lab = nearest_shelf(zoo)
    page.locator(f".wide .label a[href*='site={lab.site_id}&']").click()
    offer = page.locator(".offer:has(button:enabled) [data-cargo]:not(:has(.baby))").first
    offer.drag_to(page.locator("#truck-tile"))
    expect(page.locator("#truck-tile")).to_contain_text("Back in")
    assert serious_faults(page) == []

    trip, truck = Delivery.objects.get(zoo=zoo), page.locator(".truck.mine")
    setting_off = truck.get_attribute("transform")
    run_ticks(1)
    expect(truck).not_to_have_attribute("transform", setting_off)
    run_ticks(trip.arrives_at - current_tick())
    expect(truck).to_have_count(0)
    expect(page.locator("#reception-tile")).to_contain_text("1/")

    stage = page.locator("#stage").bounding_box()
    page.mouse.click(stage["x"] + 40, stage["y"] + stage["height"] / 5)
    expect(page.locator("#refusal")).to_have_attribute("data-code", "ZONE_NOT_EXPLORED")
    page.locator("#zoom-out").click()
    expect(page.locator("#refusal")).to_contain_text("Upgrade required.")
    page.locator("#enlarge-tile").click()
    page.locator("#enlarge button").click()
    expect(page.locator(".radius")).to_have_text("707 km")
    expect(page.locator(".site:not(.is-bones)")).to_have_count(within(zoo, 500 * 2**0.5).count())


@pytest.mark.slow
def test_lots_are_dragged_to_the_truck_and_the_map_tells_what_happens(
    starter_world, page, live_server
):
    zoo, seller, rival = map(new_zoo, ("owner", "seller", "rival"))
    actions.grant(zoo.pk, coins=5000)
    lot, auction = put_up(seller, 200, buy_now=240), put_up(rival, 200)
    session = {"name": "sessionid", "value": client_of(zoo).session.session_key}
    page.context.add_cookies([session | {"url": live_server.url}])
    page.emulate_media(reduced_motion="reduce")
    told = ["OPEN_WORLD_MAP", "FOG_HOVER", "FOG_CLICK_BLOCKED", "ZONE_NOT_EXPLORED"]
    page.add_init_script(
        f"heard = new Set(); for (const name of {told}) "
        "document.addEventListener(name, () => heard.add(name))"
    )
    page.goto("/world/")

    stage = page.locator("#stage").bounding_box()
    page.mouse.click(stage["x"] + 40, stage["y"] + stage["height"] / 5)
    expect(page.locator(".map-tip")).to_have_text("Unexplored zone")
    expect(page.locator("#refusal")).to_be_visible()
    assert page.evaluate("[...heard]") == told

    page.locator(f".wide [data-cargo='lot-{lot.id}']").drag_to(page.locator("#truck-tile"))
    page.get_by_role("button", name="Yes, buy").click()
    expect(page.locator("#truck-tile")).to_contain_text("Back in")

    page.goto(f"/world/?site={rival.site_id}")
    assert serious_faults(page) == []
    page.locator(".offer [data-cargo]").drag_to(page.locator("#truck-tile"))
    page.wait_for_url(f"/lots/{auction.id}/")


def test_on_a_phone_a_panel_leaves_the_map_in_sight_and_plus_magnifies_it(
    zoo, open_page, live_server
):
    page = open_page(reduced_motion="reduce", **PHONE)
    session = {"name": "sessionid", "value": client_of(zoo).session.session_key}
    page.context.add_cookies([session | {"url": live_server.url}])
    page.goto("/world/?tab=sites")

    stage, panel = (page.locator(each).bounding_box() for each in ("#stage", ".panel"))
    assert stage["y"] + stage["height"] <= panel["y"]
    page.locator(".site-list a").last.scroll_into_view_if_needed()
    expect(page.locator(".close")).to_be_in_viewport()
    page.locator(".close").tap()
    expect(page.locator(".close")).to_have_count(0)

    lots_and_figures = page.locator("#label-layer .wide")
    expect(lots_and_figures).to_be_hidden()
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").tap()
    expect(lots_and_figures).to_be_visible()
    for _ in range(3):
        page.get_by_role("button", name="Zoom out").tap()
    expect(page.get_by_role("link", name="Zoom out")).to_be_visible()
