"""Designers' coats: the form and its preview, a species' page, warnings and odds."""

import json

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.accounts.operations import Role, create_staff
from apps.content.operations import publish
from apps.content.queries import live_content
from apps.game.operations.setup import set_up
from apps.genetics.models import GeneticsTuning
from apps.genetics.rules.coats import coats_of
from apps.genetics.rules.content import Swap
from apps.sprites.models import Sprite
from apps.studio.rules.draft_warnings import warnings_in
from apps.zoo.models import Coat, Species
from tests.support.admin_forms import PUBLISH, add_hare, form_url, submit
from tests.support.content import fixed_tables

PREVIEW = "/admin/zoo/coat/preview/"
RED = {"dark": "#ff0000", "light": "#ff0000", "tint": 1, "eyes": "#000000"}
# Red and green, mixed with 14 % of white.
RED_TOP, GREEN_TOP = "#ff2424", "#24ff24"


def preview(client, species=None, **fields):
    chosen = {"species": Species.objects.get(key=species).pk} if species else {}
    return client.post(PREVIEW, RED | chosen | fields)


def new_warnings(**changes):
    known = warnings_in(fixed_tables())
    found = (each for each in warnings_in(fixed_tables(**changes)) if each not in known)
    return [(each.key, each.field, dict(each.params)) for each in found]


def test_an_own_coat_is_previewed_beside_the_others_with_the_colours_of_its_sprite(designer):
    page = preview(designer, "fox")

    shown = page.context["preview"]
    assert [look.name for look in shown.small] == [
        "Common",
        "Black",
        "Golden",
        "Albino",
        "This coat",
    ]
    assert all(RED_TOP in look.picture for look in shown.large)
    assert shown.colours == [box["colour"] for box in Sprite.objects.get(key="block").boxes]
    assert shown.remarks == []


def test_a_general_coat_is_previewed_on_the_species_that_it_fits(designer):
    shown = preview(designer, left_out=json.dumps([{"species": "fox"}])).context["preview"]

    others = {str(each) for each in Species.objects.exclude(key="fox")}
    assert {look.name for look in shown.large} == others


def test_the_preview_names_a_look_alike_other_than_the_coat_itself(designer):
    golden = Coat.objects.get(key="golden")
    same = {"dark": golden.dark, "light": golden.light}

    assert "Hard to tell from: Fox · Golden" in preview(designer, "fox", **same).text
    assert "Hard to tell" not in preview(designer, "fox", row=golden.pk, **same).text


@pytest.mark.parametrize(
    "bad",
    [
        {"dark": '"><b>'},
        {"eyes": ""},
        {"tint": "nan"},
        {"tint": 2},
        {"row": "x"},
        {"swaps": "{"},
        {"swaps": json.dumps([{"colour": "#000000", "becomes": "<b>"}])},
        {"left_out": json.dumps([{"species": "<b>"}])},
    ],
    ids=str,
)
def test_the_preview_says_what_is_wrong(designer, bad):
    page = preview(designer, **bad)

    assert (len(page.context["preview"].remarks), page.context["preview"].large) == (1, [])
    assert "<b>" not in page.text


def test_a_new_species_has_the_general_coats_and_its_page_shows_them(designer):
    add_hare(designer)
    page = designer.get(form_url(Species, "hare")).text
    publish(None)

    assert coats_of(live_content(), "hare") == ["common", "black", "golden", "albino"]
    assert form_url(Coat, "albino") in page
    assert form_url(Coat, "rabbit_blue") not in page
    assert form_url(Coat, "rabbit_blue") in designer.get(form_url(Species, "rabbit")).text


def test_a_draft_is_warned_of_coats_that_fall_short():
    black = {"dark": "#0d0d12", "light": "#4a4a56"}
    assert new_warnings(coats={"rabbit_blue": black}) == [
        ("rabbit_blue", "dark", {"species": "rabbit", "value": "black"})
    ]
    assert new_warnings(coats={"rabbit_blue": {"tint": 0}}) == [
        ("rabbit_blue", "dark", {"species": "rabbit", "value": "common"})
    ]
    left_out = [{"species": "fox"}, {"species": "rabbit"}]
    assert new_warnings(coats={"black": {"left_out": left_out}}) == [("fox", "key", {"least": 3})]
    assert new_warnings(coats={"black": {"weight": 0}}) == [("black", "weight", {})]
    swaps = [{"colour": "#123456", "becomes": "#000000"}]
    assert new_warnings(coats={"rabbit_blue": {"swaps": swaps}}) == [
        ("rabbit_blue", "swaps", {"value": "#123456"})
    ]


def test_the_review_shows_a_changed_coat_and_links_its_warning(designer):
    url = form_url(Coat, "rabbit_blue")
    submit(designer, url, dark="#0d0d12", light="#4a4a56")

    page = designer.get(PUBLISH).text

    assert "On “rabbit”, it looks like “black”." in page
    assert f"{url}#id_dark" in page
    assert "#4a4a56" in page


def test_the_odds_of_a_general_coat_depend_on_the_species(designer):
    GeneticsTuning.objects.update(lab_carrier_chance=0.1, mutation_chance=0.005)
    url = reverse("studio_odds", args=["coats", "black"])
    assert url in designer.get(form_url(Coat, "black")).text

    rabbit, fox = (designer.get(url, {"species": key}) for key in ("rabbit", "fox"))

    # Black weighs 4 of the rabbit's 10, and of the fox's 8.
    assert "Regions that hold it: 40.0 %." in rabbit.text
    assert rabbit.context["ways"][0][1:] == pytest.approx((10, 4), rel=1e-3)
    assert "1 birth in 500." in rabbit.text
    assert "1 birth in 400." in fox.text


def test_a_retired_coat_has_no_source(designer):
    Coat.objects.update(retired=True)
    page = designer.get(reverse("studio_odds", args=["coats", "black"])).text
    assert "Regions that hold it: 0.0 %." in page
    assert "No mutation gives it." in page


@pytest.mark.browser
def test_a_designer_adds_a_coat_over_its_preview(page):
    set_up(seed=1, starter=fixed_tables())
    [fur] = (box["colour"] for box in Sprite.objects.get(key="block").boxes)
    page.goto(form_url(Species, "fox"))
    page.get_by_label("Username").fill("designer")
    page.get_by_label("Password").fill(create_staff("designer", Role.DESIGNER))
    page.get_by_role("button", name="Log in").click()

    page.get_by_role("link", name="Add a coat of its own").click()
    shown = page.get_by_role("region", name="Preview")
    for name, value in {"key": "lime", "name_en": "Lime", "name_fr": "Citron", **RED}.items():
        page.locator(f"#id_{name}").fill(str(value))
    expect(shown.locator(f'[fill="{RED_TOP}"]')).to_have_count(4)
    shown.get_by_role("button", name=fur).dblclick()
    expect(page.get_by_label("becomes")).to_be_focused()
    page.get_by_label("becomes").fill("#00ff00")
    expect(shown.locator(f'[fill="{GREEN_TOP}"]')).to_have_count(4)
    page.get_by_role("button", name="Save and publish").click()
    expect(page.get_by_text("Release 2 is live.")).to_be_visible()

    lime = live_content().get(Coat.spec, "lime")
    assert (lime.species, lime.swaps) == ("fox", (Swap(fur, "#00ff00"),))
