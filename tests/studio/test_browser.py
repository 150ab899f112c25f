import shutil

import pytest
from playwright.sync_api import expect

from apps.accounts.operations import Role, create_staff
from apps.cities.models import City
from apps.game.operations.setup import set_up
from apps.operators.models import LogbookEntry
from apps.zoo.models import Species
from tests.support.admin_forms import admin_url, form_url
from tests.support.content import fixed_tables
from tests.support.game import new_zoo

pytestmark = pytest.mark.browser


def log_in(page, role, address):
    page.goto(address)
    page.get_by_label("Username").fill("staff")
    page.get_by_label("Password").fill(create_staff("staff", role))
    with page.expect_navigation():
        page.get_by_role("button", name="Log in").click()


# The headless shell does not always ask before leaving a page.
@pytest.mark.parametrize("chromium", [shutil.which("chromium")], ids=["whole"])
def test_leaving_a_form_asks_first_only_if_something_would_be_lost(page):
    set_up(seed=1, starter=fixed_tables())
    asked, price = [], page.locator("#id_price")
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))

    def press(name):
        with page.expect_navigation():
            page.get_by_role("button", name=name, exact=True).click()

    def is_held_back_by(control):
        with page.expect_event("dialog"):
            control.click(no_wait_after=True)
        return asked.pop() == "beforeunload"

    log_in(page, Role.DESIGNER, form_url(Species, "rabbit"))
    press("Français")
    press("English")

    price.fill("-1")
    assert is_held_back_by(page.get_by_role("button", name="Français"))
    expect(price).to_have_value("-1")

    press("Save and continue editing")
    expect(page.locator(".errornote")).to_be_visible()
    assert is_held_back_by(page.locator(".breadcrumbs a").first)

    price.fill("70")
    press("Save and continue editing")
    removers = page.locator(".rjf-remove-button")
    rows = removers.count()
    removers.first.click()
    # The editor fades the row out before it changes the form.
    expect(removers).not_to_have_count(rows)
    assert is_held_back_by(page.locator(".breadcrumbs a").first)

    assert Species.objects.get(key="rabbit").price == 70
    assert not asked


def test_a_double_click_on_a_list_action_shows_what_it_did(page):
    set_up(seed=1, starter=fixed_tables())
    new_zoo("owner")
    log_in(page, Role.OPERATOR, admin_url(City))
    for row in (0, 1):
        page.locator(".action-select").nth(row).check()
    page.locator("select[name=action]").select_option("start")
    page.locator("select[name=event]").select_option(index=1)

    page.locator("button[name=index]").dblclick()

    expect(page.get_by_text("The event starts in")).to_have_count(2)
    assert LogbookEntry.objects.count() == 2
