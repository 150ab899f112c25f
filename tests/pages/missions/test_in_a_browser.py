import pytest
from playwright.sync_api import expect

from apps.zoo.models import Animal
from tests.support.browser import serious_faults
from tests.support.game import PASSWORD
from tests.support.missions import give_contract, home_bred, prestige

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def log_in(page):
    page.goto("/login/")
    page.fill("[name=username]", "owner")
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.wait_for_url("**/zoo/")


def test_a_player_answers_a_letter_sets_an_animal_free_and_donates(zoo, page):
    give_contract(zoo)
    kept, chosen = home_bred(zoo), home_bred(zoo)
    log_in(page)

    page.get_by_role("link", name="Missions").click()
    choice = page.get_by_role("region", name="Mascot fee")
    choice.get_by_role("combobox").select_option(str(chosen.id))
    assert serious_faults(page) == []
    choice.get_by_role("button").click()
    expect(page.locator("#question")).to_contain_text(f"{chosen.name} will not come back.")
    page.get_by_role("button", name="Yes, hand it over").click()
    expect(page.locator("#reply")).to_contain_text("Worth every coin.")
    assert serious_faults(page) == []
    page.get_by_role("link", name="Put the letter away").click()
    expect(page.locator("#reply")).to_have_count(0)
    expect(page.locator("#no-letter")).to_be_visible()

    page.get_by_role("link", name="Programme").click()
    page.get_by_role("button", name="Set free").click()
    page.get_by_role("button", name="Yes, set it free").click()
    expect(page.locator(".farewell h2")).to_have_text(f"{kept.name} (Rabbit) is free!")
    assert serious_faults(page) == []
    page.get_by_role("link", name="Wave goodbye").click()
    expect(page.locator("#own-tiers")).to_contain_text("10/100")

    page.get_by_role("link", name="Prestige").click()
    page.get_by_role("button", name="Donate").click()
    expect(page.locator("#prestige-points")).to_have_text(str(8 + 10 + 5))
    expect(page.locator("#standing")).to_contain_text("Guide")
    assert serious_faults(page) == []
    assert (prestige(zoo), Animal.objects.filter(state="released").count()) == (23, 2)


def test_the_reply_to_the_last_of_many_letters_comes_into_view(zoo, page):
    *_, last = (give_contract(zoo, "decide", "") for _ in range(9))
    log_in(page)
    page.goto("/contracts/")

    page.locator(f"#contract-{last.pk}").get_by_role("button", name="Mascot fee").click()

    expect(page.locator("#reply")).to_be_in_viewport()
    expect(page.locator("#reply")).to_be_focused()
