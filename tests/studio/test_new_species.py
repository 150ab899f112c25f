import re
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from playwright.sync_api import expect

from apps.accounts.operations import Role, create_staff
from apps.content.operations import publish
from apps.content.queries import authors_by_row, draft_tables, live_content
from apps.game.operations.setup import set_up
from apps.genetics.rules.coats import coats_of
from apps.sprites.models import Sprite
from apps.studio import scheduling
from apps.studio.rules.draft_warnings import warnings_in
from apps.studio.tasks import follow_calendar
from apps.trade.models import LabOffer
from apps.world.models.content import Biome
from apps.zoo.models import Species
from tests.support.admin_forms import Controls, form_url
from tests.support.browser import run_until
from tests.support.content import fixed_tables, pending_changes
from tests.support.game import PASSWORD
from tests.support.vox import BLACK, block, tapir, upload, vox

PAGE, PREVIEW = "/admin/new-species/", "/admin/new-species/preview/"
TAPIR = {"name_en": "Tapir", "name_fr": "Tapir", "level": 1, "biome": "prairie"}


def send(client, url=PAGE, model=None, **fields):
    art = {} if "sprite" in fields else {"file": upload(vox(model or tapir()))}
    return client.post(url, TAPIR | art | fields)


def test_one_form_makes_the_sprite_the_species_its_needs_and_its_offer(designer):
    assert send(designer).url == form_url(Species, "tapir")

    made = {("sprites", "tapir"), ("species", "tapir"), ("species_needs", "tapir")}
    made.add(("lab_offers", "station_tapir"))
    assert {change.id for change in pending_changes()} == made == set(authors_by_row())


@pytest.mark.parametrize("model", [tapir(), block(range(9), range(5), range(5), BLACK)], ids=len)
def test_in_the_starter_world_it_is_published_with_its_coats_and_no_warning(
    starter_designer, model
):
    send(starter_designer, model=model, level=4, biome="tundra", footprint="2x1")

    assert warnings_in(draft_tables()) == []
    publish()
    species = live_content().get(Species.spec, "tapir")
    assert (species.level, species.width, species.depth) == (4, 2, 1)
    assert any(key.startswith("tapir_") for key in coats_of(live_content(), "tapir"))


def test_an_existing_sprite_is_shared_and_gives_its_footprint(designer):
    Species.objects.exclude(key="camel").update(sprite=Sprite.objects.create(key="other"))

    send(designer, sprite="block", name_en="3 Écrevisses!")

    species = Species.objects.get(key="ecrevisses")
    assert (species.sprite.key, species.width, species.depth) == ("block", 2, 1)


def test_keys_that_are_taken_or_cannot_be_spelt_are_made_up(designer):
    send(designer, name_en="Block", name_fr="Bloc")
    send(designer, name_en="貘", name_fr="貘")

    assert Species.objects.get(key="block").sprite.key == "block_2"
    assert Species.objects.get(name_en="貘").key == "species"


def test_the_preview_names_numbers_that_contradict_each_other(designer):
    preview = send(designer, PREVIEW, ideal_temperature=59)
    assert "The ideal must lie between the coldest and the hottest." in preview.text


def test_a_number_that_is_typed_replaces_its_suggestion_and_is_weighed(designer):
    typed = {"price": 5000, "rations": 0.5, "always": False, "weight": 7, "largest_group": 9}
    warning = "It is far above the curve of level 1, which gives 50."

    preview = send(designer, PREVIEW, **typed)
    assert f"Reference price · {warning}" in preview.text
    assert preview.context["suggested"]["id_price"] == "50"
    assert not pending_changes()

    assert warning in designer.get(send(designer, **typed).url).text
    species, offer = Species.objects.get(key="tapir"), LabOffer.objects.get(key="station_tapir")
    assert (species.price, species.rations, species.appeal) == (5000, 0.5, 1)
    assert (offer.always, offer.weight, species.needs.get().largest_group) == (False, 7, 9)


@pytest.mark.parametrize(
    ("typed", "field", "reason"),
    [
        ({"name_fr": "LAPIN"}, "name_fr", "A species already has this name."),
        ({"price_factor": 0.1}, "price_factor", "selling it straight back must lose money"),
        ({"hottest": 3}, "ideal_temperature", "must lie between"),
        ({"smallest_group": 9}, "largest_group", "must be above the minimum"),
        ({"price": 0}, "price", "greater than or equal to 1"),
        ({"appeal": "nan"}, "appeal", "Enter a number."),
        ({"level": 8}, "level", "Select a valid choice."),
        ({"sprite": ""}, "file", "Choose a .vox file or an existing sprite."),
    ],
)
def test_what_publishing_would_refuse_is_refused_at_its_field(designer, typed, field, reason):
    [(name, [message])] = send(designer, **typed).context["form"].errors.items()

    assert (name, reason in message) == (field, True)
    assert not pending_changes()


def test_a_refused_form_keeps_the_file(designer):
    refused = send(designer, name_en="Rabbit")

    designer.post(PAGE, Controls(refused).values | {"name_en": "Tapir"})

    assert Species.objects.get(key="tapir").sprite.key == "tapir"


def test_a_double_click_or_a_second_designer_makes_no_second_species(designer, colleague):
    clicks = [send(designer, csrfmiddlewaretoken="one showing") for _ in range(2)]

    assert clicks[0].url == clicks[1].url
    assert "A species already has this name." in send(colleague).text
    assert Species.objects.filter(name_en="Tapir").count() == 1


def test_rows_that_are_not_ready_are_not_offered(designer):
    Biome.objects.create(key="moon", colour="#888888", temperature=0, not_ready=True)

    assert list(send(designer, biome="moon").context["form"].errors) == ["biome"]


def make_a_tapir(page):
    """With five fields."""
    page.get_by_role("link", name="New species").click()
    page.get_by_label("Name in English").fill("Tapir")
    page.get_by_label("Name in French").fill("Tapir du Brésil")
    page.get_by_label("MagicaVoxel file").set_input_files(
        {"name": "tapir.vox", "mimeType": "", "buffer": vox(tapir())}
    )
    page.get_by_label("Level").select_option("1")
    page.get_by_label("Home biome").select_option(label="Prairie")
    preview = page.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("Station, at all times, for $150")
    expect(preview.locator(".views svg")).to_have_count(4)
    expect(page.get_by_label("Reference price")).to_have_attribute("placeholder", "50")
    page.get_by_role("button", name="Save in the draft").click()
    expect(page.locator(".messagelist")).to_contain_text("“Tapir” is in the draft.")


def schedule(page, at):
    page.get_by_role("link", name="Review and publish").click()
    page.get_by_label("Publish at (UTC)").fill(f"{at:%Y-%m-%dT%H:%M}")
    page.get_by_role("button", name="Schedule", exact=True).click()
    expect(page.get_by_text("1 release is scheduled")).to_be_visible()


def buy_and_place_a_tapir(page):
    page.get_by_role("article", name="Tapir").get_by_role("button", name="Buy").first.click()
    expect(page.locator("#trucks")).to_contain_text("Arrives in")
    # The starter pair holds the reception until it is placed.
    for count in (1, 2, 3):
        run_until(lambda: "Ready to place" in page.request.get("/zoo/").text())
        page.goto("/zoo/")
        page.get_by_role("link", name="Ready to place").first.click()
        page.locator("[data-suggested] .target").click()
        expect(page.locator(".piece.animal")).to_have_count(count)


@pytest.mark.browser
def test_a_designer_makes_a_species_from_a_vox_file_schedules_it_and_a_player_meets_it(open_page):
    set_up(seed=1, starter=fixed_tables())
    designer, player = open_page(), open_page(reduced_motion="reduce")
    designer.goto("/admin/")
    designer.get_by_label("Username").fill("designer")
    designer.get_by_label("Password").fill(create_staff("designer", Role.DESIGNER))
    designer.get_by_role("button", name="Log in").click()
    player.goto("/sign-up/")
    player.get_by_label("Player name").fill("ada")
    player.get_by_label("Zoo name").fill("Fern Park")
    player.get_by_label("Password").fill(PASSWORD)
    player.get_by_role("button", name="Open the gates").click()

    make_a_tapir(designer)
    schedule(designer, at := timezone.now() + timedelta(hours=2))
    follow_calendar()
    player.get_by_role("link", name="Labs", exact=True).click()
    expect(player.get_by_role("article", name="Rabbit").first).to_be_visible()
    expect(player.get_by_role("article", name="Tapir")).to_have_count(0)
    with time_machine.travel(at):
        follow_calendar()
    player.reload()
    buy_and_place_a_tapir(player)

    figure = player.locator('.piece.animal use[href*="#tapir."]').first
    sheet = player.request.get(figure.get_attribute("href")).text()
    # The top of its red nose: #d02020 mixed with 14 % of white.
    assert re.search(r'<symbol id="tapir\.0".*fill="#d73f3f"', sheet)


def test_a_scheduled_species_keeps_its_name_and_its_key(designer):
    send(designer)
    scheduling.schedule(timezone.now() + timedelta(hours=1), None)
    assert "A species already has this name." in send(designer).text
    send(designer, name_en="Tapir!", name_fr="Tapir !")
    assert Species.objects.get(name_en="Tapir!").key == "tapir_2"


def test_a_sprite_larger_than_its_species_brings_a_warning(designer):
    send(designer, footprint="3x1")
    Species.objects.filter(key="tapir").update(width=1)
    assert ("species", "tapir", "sprite") in [
        (each.table, each.key, each.field) for each in warnings_in(draft_tables())
    ]
