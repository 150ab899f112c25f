"""The steps of docs/designers/editing.md, in Chromium, on a real `play`."""

import re

import pytest
from playwright.sync_api import expect

from builazoo.home import RESOURCES
from tests.support.game import PASSWORD
from tests.support.processes import greeting, running
from tests.support.vox import tapir, vox

pytestmark = [pytest.mark.browser, pytest.mark.slow]

MANAGE = str(RESOURCES / "manage.py")
SLOW = {"timeout": 180_000}


def command(folder, *arguments):
    with running(folder, MANAGE, *arguments) as process:
        said, _ = process.communicate()
    assert process.returncode == 0, said
    return said.splitlines()[-1]


def open_table(page, site, name):
    page.goto(f"{site}admin/")
    page.locator(".studio-jobs").get_by_role("link", name=name, exact=True).click()


def duplicate(page, site, table, row, **fields):
    open_table(page, site, table)
    page.get_by_role("row").filter(has=page.get_by_role("link", name=row, exact=True)).get_by_role(
        "link", name="Duplicate"
    ).click()
    for name, value in fields.items():
        page.locator(f"#id_{name}").fill(value)


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist .success")).to_be_visible()


def edit_the_draft(page, site):
    page.get_by_role("link", name="New species").click()
    page.get_by_label("Name in English").fill("Hare")
    page.get_by_label("Name in French").fill("Lièvre")
    page.get_by_label("MagicaVoxel file").set_input_files(
        {"name": "hare.vox", "mimeType": "", "buffer": vox(tapir())}
    )
    page.get_by_label("Level").select_option("1")
    page.get_by_label("Home biome").select_option(label="Prairie")
    page.get_by_role("button", name="Save in the draft").click()
    page.locator("#id_lab_offers-0-lab").select_option(label="Field station")
    page.locator("#id_lab_offers-0-always").check()
    save(page)

    duplicate(
        page, site, "Affixes", "Sprint", key="hare", name_en="Bound", fragment_en="of the Hare"
    )
    save(page)

    open_table(page, site, "Enemies")
    page.get_by_role("link", name="Poacher", exact=True).click()
    page.get_by_role("button", name="Add a row").click()
    page.get_by_label("thing", exact=True).last.select_option(label="Weapon · Mallet")
    page.get_by_label("chance", exact=True).last.fill("5")
    page.get_by_role("button", name="Save and continue editing").click()
    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_role("row", name="Mallet 0.050")).to_be_visible()


def simulate(page, site):
    page.goto(f"{site}admin/")
    page.get_by_role("link", name="Simulate the draft").click()
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Ticks").fill("2")
    page.get_by_label("Zoos", exact=False).fill("1")
    page.get_by_role("button", name="Simulate the draft").click()
    expect(page.locator(".report-chart").first).to_be_visible(**SLOW)


def buy_and_place_a_hare(page, site, folder):
    page.goto(f"{site}labs/")
    page.get_by_role("article", name="Hare").get_by_role("button", name="Buy").first.click()
    expect(page.locator("#trucks")).to_contain_text("Arrives in")
    page.goto(f"{site}zoo/")
    # The starter pair holds the reception until it is placed.
    for count in (1, 2, 3):
        if count == 3:
            command(folder, "tick", "--count", "14")
            page.reload()
        page.get_by_role("link", name="Ready to place").first.click()
        page.locator("[data-suggested] .target").click()
        expect(page.locator(".piece.animal")).to_have_count(count)


def test_a_designer_adds_content_simulates_publishes_and_rolls_back(tmp_path, open_page):
    # `setup` draws the sites in secret, and some maps have no field station near.
    command(tmp_path, "migrate")
    command(tmp_path, "shell", "-c", "from apps.game.operations.setup import set_up; set_up(1)")
    password = command(tmp_path, "create_staff", "dana", "--role", "designer")
    with running(tmp_path, MANAGE, "play", "--port", "0", BUILAZOO_TICK_SECONDS="600") as game:
        site = re.search(r"Play at (\S+)", greeting(game))[1]
        designer, player = open_page(), open_page(reduced_motion="reduce")
        designer.goto(f"{site}admin/")
        designer.get_by_label("Username").fill("dana")
        designer.get_by_label("Password").fill(password)
        designer.get_by_role("button", name="Log in").click()
        edit_the_draft(designer, site)
        simulate(designer, site)

        designer.get_by_role("link", name="Review and publish").click()
        designer.get_by_label("Note:").fill("Hares have arrived")
        designer.get_by_label("Put the note in players' journals").check()
        player.goto(f"{site}sign-up/")
        player.get_by_label("Player name").fill("ada")
        player.get_by_label("Zoo name").fill("Fern Park")
        player.get_by_label("Password").fill(PASSWORD)
        player.get_by_role("button", name="Open the gates").click()
        player.get_by_role("link", name="Labs", exact=True).click()
        expect(player.get_by_role("article", name="Rabbit").first).to_be_visible()
        expect(player.get_by_role("article", name="Hare")).to_have_count(0)
        designer.get_by_role("button", name="Publish").click()
        expect(designer.get_by_text("Release 2 is live.")).to_be_visible()
        buy_and_place_a_hare(player, site, tmp_path)

        designer.get_by_role("link", name="Release 1", exact=True).click()
        designer.get_by_role("link", name="Roll back to this release").click()
        designer.get_by_role("button", name="Roll back").click()
        expect(designer.get_by_text("Release 3 is live.")).to_be_visible()

        player.goto(f"{site}zoo/")
        expect(player.locator('.piece.animal use[href*="#hare."]').first).to_be_attached()
        player.goto(f"{site}labs/")
        expect(player.get_by_role("article", name="Hare")).to_have_count(0)
        player.goto(f"{site}journal/")
        expect(player.get_by_role("main")).to_contain_text("Hares have arrived")
        assert command(tmp_path, "audit") == "The audit is clean."
