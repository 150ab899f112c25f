import json

import pytest
from playwright.sync_api import expect

from apps.accounts.operations import Role, create_staff
from apps.content.queries import live_content
from apps.game.operations.setup import set_up
from apps.sprites.models import Sprite
from apps.zoo.models import Species
from tests.support.admin_forms import form_url
from tests.support.content import fixed_tables

PREVIEW, PICTURE = "/admin/sprites/sprite/preview/", "/admin/sprites/sprite/picture/"
BLACK_BOX = {"x": 0, "y": 0, "z": 0, "w": 4, "d": 2, "h": 1, "colour": "#000000"}
# Black, mixed with 14 % of white.
BLACK_TOP = "#242424"


def test_the_preview_draws_sound_boxes_four_ways_and_names_a_fault(designer):
    boxes = [BLACK_BOX, BLACK_BOX | {"colour": '"><b>'}]

    page = designer.post(PREVIEW, {"boxes": json.dumps(boxes)}).text

    assert page.count("<svg") == page.count(BLACK_TOP) == 4
    assert "Row 2, colour: Write a colour as #rrggbb." in page
    assert "<b>" not in page


@pytest.mark.parametrize("boxes", ["", "{", "3", "[3]", "[" * 9999], ids=len)
def test_the_preview_says_when_there_is_no_list(designer, boxes):
    assert "This must be a list of rows." in designer.post(PREVIEW, {"boxes": boxes}).text


def test_pictures_are_for_designers(designer, operator):
    assert designer.get(PICTURE, {"key": "block"})["Content-Type"] == "image/svg+xml"
    assert designer.get(PICTURE, {"key": "no\0ne"}).status_code == 404
    assert operator.get(PICTURE, {"key": "block"}).status_code == 403
    assert operator.post(PREVIEW).status_code == 403


@pytest.mark.browser
def test_a_designer_draws_a_sprite_and_gives_it_to_a_species(page):
    set_up(seed=1, starter=fixed_tables())
    page.goto("/admin/sprites/sprite/add/")
    page.get_by_label("Username").fill("designer")
    page.get_by_label("Password").fill(create_staff("designer", Role.DESIGNER))
    page.get_by_role("button", name="Log in").click()

    page.get_by_label("Key").fill("brick")
    page.get_by_role("button", name="Add a row").click()
    preview = page.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("Row 1, x: Enter a number")
    for column, value in (BLACK_BOX | {"w": 4.5}).items():
        page.locator(f'[name="rjf§0§{column}"]').fill(str(value))
    expect(preview.locator(f'[fill="{BLACK_TOP}"]')).to_have_count(4)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".studio-banner")).to_contain_text("1 unpublished change.")

    page.goto(form_url(Species, "fox"))
    page.locator("#id_sprite").select_option(label="brick")
    expect(page.locator(".studio-choice")).to_have_attribute("src", f"{PICTURE}?key=brick")
    page.locator("#id_habitats_jsonform").get_by_role("button", name="Add a row").click()
    page.get_by_label("biome", exact=True).last.select_option(label="Desert")
    page.get_by_label("breeding score").last.fill("0.25")
    page.get_by_label("survival score").last.fill("7")
    page.get_by_role("button", name="Save and publish").click()
    expect(page.locator(".rjf-error-text")).to_have_text("Enter a number from 0 to 1.")
    page.get_by_label("survival score").last.fill("0.75")
    page.get_by_role("button", name="Save and publish").click()
    expect(page.get_by_text("Release 2 is live.")).to_be_visible()

    fox = live_content().get(Species.spec, "fox")
    desert = fox.habitat("desert")
    assert (fox.sprite, desert.breeding, desert.survival) == ("brick", 0.25, 0.75)
    assert Sprite.objects.get(key="brick").boxes == [BLACK_BOX | {"w": 4.5}]
