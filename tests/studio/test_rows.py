"""What may be added, renamed, retired and deleted."""

import pytest

from apps.accounts.operations import Role, create_staff
from apps.content.operations import publish
from apps.content.queries import live_content
from apps.game.operations.setup import set_up
from apps.trade.models import LabKind, LabOffer
from apps.world.models import Biome, Season
from apps.zoo.models import BuildingKind, BuildingLevel, CareTuning, Danger, Species
from tests.support.admin_forms import Controls, admin_url, form_url, new_inline_row, submit
from tests.support.content import fixed_tables, pending_changes


def add_offer(designer, species, **values):
    rows = LabOffer.objects.filter(species__key=species).count()
    lab = LabKind.objects.get().pk
    row = new_inline_row("lab_offers", rows, lab=lab, weight=1, price_factor=3, **values)
    return submit(designer, form_url(Species, species), row)


@pytest.mark.parametrize(
    ("model", "key"),
    [(Season, "winter"), (Danger, "hunger"), (BuildingKind, "food"), (CareTuning, "default")],
)
def test_a_row_with_a_fixed_key_is_only_edited(superuser, model, key):
    row = model.objects.get(key=key)

    assert superuser.get(admin_url(model, "add")).status_code == 403
    assert superuser.post(admin_url(model, "delete", row.pk), {"post": "yes"}).status_code == 403
    assert submit(superuser, form_url(model, key), key="other", retired="on").status_code == 302
    assert pending_changes() == []


def test_a_tuning_table_opens_on_its_form(designer):
    assert designer.get(admin_url(CareTuning)).url == form_url(CareTuning)


def test_a_published_row_keeps_its_key_and_can_be_retired(designer):
    submit(designer, form_url(Species, "fox"), key="wolf", retired="on")

    [change] = pending_changes()
    assert (change.after["key"], change.fields) == ("fox", ["retired"])


def test_a_retired_row_is_only_offered_where_it_is_chosen(designer):
    Species.objects.filter(key__in=["fox", "zebra"]).update(retired=True)

    page = designer.get(form_url(LabKind, "station")).text

    assert page.count(">Fox</option>") == page.count("selected>Fox</option>") == 1
    assert ">Zebra</option>" not in page


def test_only_an_unpublished_row_is_deleted(designer):
    zebra = Species.objects.get(key="zebra")
    okapi = Species.objects.get(key="zebra")
    okapi.pk, okapi.key, okapi.published = None, "okapi", False
    okapi.save()
    bulk = {"action": "delete_selected", "_selected_action": [zebra.pk, okapi.pk]}

    assert designer.post(admin_url(Species, "delete", zebra.pk), {"post": "y"}).status_code == 403
    assert "Retire them instead." in designer.post(admin_url(Species), bulk).text
    assert designer.post(admin_url(Species), bulk | {"post": "y"}).status_code == 403
    designer.post(admin_url(Species), bulk | {"post": "y", "_selected_action": okapi.pk})

    assert [row.key for row in Species.objects.filter(pk__in=[zebra.pk, okapi.pk])] == ["zebra"]


def test_inline_rows_get_their_keys(designer):
    add_offer(designer, "zebra")
    add_offer(designer, "zebra", baby="on")
    add_offer(designer, "zebra")
    publish()

    keys = [o.key for o in live_content().offered(LabOffer.spec) if o.species == "zebra"]
    assert keys == ["station_zebra", "station_zebra_2", "station_zebra_baby"]


def test_a_new_row_and_its_inline_rows_are_saved_together(designer):
    duck = Species.objects.get(key="duck").pk
    offer = new_inline_row("offers", 0, species=duck, always="on", weight=0, price_factor=2)
    lab = {"name_en": "Pond", "name_fr": "Mare", "rare_offers": 0, "reproduction_score": 1}
    lab |= dict.fromkeys(["sprite", "technician_sprite"], LabKind.objects.get().sprite_id)

    submit(designer, admin_url(LabKind, "add"), offer, "_publish", key="p" * 100, weight=1, **lab)

    assert live_content().get(LabOffer.spec, "p" * 90).species == "duck"


def test_an_inline_deletes_only_unpublished_rows(designer):
    add_offer(designer, "fox", baby="on")
    url, ticked = form_url(Species, "fox"), {"lab_offers-1-DELETE": "on"}

    refused = submit(designer, url, ticked | {"lab_offers-0-DELETE": "on"})
    assert "This row is published. Retire it instead." in refused.text
    assert submit(designer, url, ticked).status_code == 302

    assert [offer.key for offer in LabOffer.objects.filter(species__key="fox")] == ["fox"]


@pytest.mark.parametrize(
    ("kind", "effects"),
    [("truck", {"speed", "score_wear"}), ("research", {"research_points"}), ("gift_shop", set())],
)
def test_a_building_shows_seven_levels_with_its_own_columns(designer, kind, effects):
    names = Controls(designer.get(form_url(BuildingKind, kind))).names

    last_row = {name.removeprefix("levels-6-") for name in names if name.startswith("levels-6-")}
    assert last_row == {"id", "building", "sprite", "price", *effects}
    assert "levels-7-price" not in names


def test_levels_are_edited_but_not_deleted(designer):
    changes = {"levels-1-price": 111, "levels-2-DELETE": "on", "levels-3-level": 1}

    submit(designer, form_url(BuildingKind, "truck"), changes)

    [change] = pending_changes()
    assert (change.after["key"], change.after["price"]) == ("truck_2", 111)
    assert BuildingLevel.objects.filter(building__key="truck").count() == 7


def test_a_row_that_a_table_names_is_not_deleted(designer):
    bog = Biome.objects.get(key="forest")
    bog.pk, bog.key, bog.published = None, "bog", False
    bog.save()
    rabbit, url = Species.objects.filter(key="rabbit"), admin_url(Biome, "delete", bog.pk)
    rabbit.update(habitats=[{"biome": "bog", "breeding": 1, "survival": 1}])
    assert "Rabbit</a> · biome scores" in designer.post(url, {"post": "yes"}).text
    assert Biome.objects.filter(key="bog").exists()

    rabbit.update(habitats=[{"biome": "forest", "breeding": 1, "survival": 1}])
    designer.post(url, {"post": "yes"})
    assert not Biome.objects.filter(key="bog").exists()


@pytest.mark.browser
def test_a_french_page_reads_a_decimal_comma_in_any_browser(open_page):
    set_up(seed=1, starter=fixed_tables())
    page = open_page(locale="fr-FR")
    page.goto(admin_url(Species) + "?q=rabbit")
    page.locator("#id_username").fill("designer")
    page.locator("#id_password").fill(create_staff("designer", Role.DESIGNER))
    page.keyboard.press("Enter")
    page.wait_for_url("**/species/?q=rabbit")
    appeal = page.locator("#id_form-0-appeal")
    appeal.clear()
    appeal.press_sequentially("1,5")
    page.get_by_role("button", name="Enregistrer").click()
    page.locator(".messagelist .success").wait_for()
    assert Species.objects.get(key="rabbit").appeal == 1.5
