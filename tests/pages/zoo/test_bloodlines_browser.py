"""Breeding for a rare coat, in Chromium."""

import pytest
from playwright.sync_api import expect

from apps.game.queries.audit import audit
from apps.trade.models import Lot
from apps.zoo.queries import estate_of
from tests.support.breeder import CARRIER, couple, grow_up, rabbit, rare_baby
from tests.support.browser import PHONE, serious_faults

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def log_in(owner, open_page, live_server, settings):
    # Pages poll five times a tick.
    settings.TICK_SECONDS = 3

    def log_in(**options):
        page = open_page(**options)
        session = {"name": "sessionid", "value": owner.session.session_key}
        page.context.add_cookies([session | {"url": live_server.url}])
        return page

    return log_in


def test_two_carriers_are_tested_and_their_rare_baby_is_named_and_auctioned(zoo, log_in):
    ada, _ = couple(zoo, CARRIER, CARRIER)
    page = log_in(reduced_motion="reduce", **PHONE)
    page.goto(f"/zoo/?animal={ada.id}")
    # The button is scrolled to the same spot, where a second tap would count as a double tap.
    page.get_by_text("Its genes and its name").tap(position={"x": 10, "y": 10})
    page.get_by_role("button", name="Test Ada").tap()
    expect(page.locator("#genes")).to_contain_text("carries “Albino”")

    page.get_by_role("link", name="Mates and family tree").tap()
    expect(page.locator("#odds .unknown")).to_contain_text("25%")
    page.get_by_role("button", name="Test Ben").tap()
    albino = page.locator("#odds [data-coat=albino]")
    expect(albino).to_contain_text("25% Albino")
    expect(page.locator("#odds [data-coat=common]")).to_contain_text("75% Common")
    foreseen = albino.locator("use").get_attribute("href")

    baby, card = rare_baby(zoo), page.locator(".newborn")
    expect(card).to_contain_text("A rare birth!")
    assert card.locator(".portrait use").get_attribute("href") == foreseen
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_faults(page) == []
    card.get_by_label("The baby's name").fill("Snow <b>")
    page.keyboard.press("Enter")
    expect(card).to_have_count(0)

    grow_up(zoo, baby)
    page.get_by_text("Those that cannot breed with it").tap()
    page.get_by_role("link", name="Snow <b>").tap()
    expect(page.locator("#family")).to_contain_text("Ada")
    page.get_by_role("link", name="Put up for auction").tap()
    page.get_by_role("button", name="Open the lot").tap()
    expect(page.locator("#auction")).to_contain_text("No bid")
    sold = Lot.objects.get().animal
    assert (sold.pk, sold.name, sold.coat) == (baby.id, "Snow <b>", "albino")
    assert audit() == []


def test_a_baby_is_named_and_a_mate_chosen_by_keyboard_without_javascript(zoo, log_in):
    ada, _ = couple(zoo, CARRIER, CARRIER)
    baby, cy = rare_baby(zoo), rabbit(zoo, "Cy", (2, 2))
    page = log_in(java_script_enabled=False)
    page.goto(f"/animals/{ada.id}/bloodline/")

    page.get_by_label("The baby's name").press_sequentially("Snow\n")
    expect(page.locator(".toast")).to_have_text("Its name is now Snow.")
    page.get_by_role("button", name="Pair them").press("Enter")
    page.get_by_role("button", name="Yes, pair them").press("Enter")

    expect(page.locator("#odds h2")).to_have_text("Its babies with Cy")
    estate = estate_of(zoo.pk)
    assert estate.animal(baby.id).name == "Snow"
    assert estate.pair_of(ada).second_id == cy.id
