import io
import json
import re

import pytest
from django.core.management import CommandError, call_command
from playwright.sync_api import expect

from apps.accounts.operations import Role, create_staff
from apps.content.operations import discard_draft, publish
from apps.content.queries import Draft, authors_by_row, live_content
from apps.content.transfer.exporting import FORMATS, export_file
from apps.game.operations.setup import set_up
from apps.sprites.models import Sprite
from apps.sprites.rules.boxes import MOST_BOXES, Box
from apps.studio.making.sprites import save_sprite
from apps.zoo.models import Species
from tests.support import transfer
from tests.support.admin_forms import Controls, form_url
from tests.support.browser import serious_faults
from tests.support.content import fixed_tables, pending_changes
from tests.support.vox import block, group, model, shape, speckled, tapir, upload, vox, vox_of

PAGE, PREVIEW = "/admin/new-sprite/", "/admin/new-sprite/preview/"
BAR = block(range(5), [0], [0])


@pytest.fixture
def import_sprite(world, tmp_path):
    def run(data, *options, key="tapir"):
        (path := tmp_path / "model.vox").write_bytes(data)
        call_command("import_sprite", key, str(path), *options, stdout=(out := io.StringIO()))
        return out.getvalue()

    return run


def lengths(key):
    boxes = [Box(**row) for row in Sprite.objects.get(key=key).boxes]
    return [round(2 * max(box.spans[axis][1] for box in boxes)) for axis in (0, 1)]


def test_the_command_puts_the_first_model_in_the_draft_only(import_sprite):
    said = json.loads(import_sprite(vox(tapir(), BAR), "--json"))

    assert (said["voxels"], said["colours"], said["models"]) == (len(tapir()), 4, 2)
    assert [change.id for change in pending_changes()] == [("sprites", "tapir")]
    assert Sprite.objects.get(key="tapir").turns
    assert "tapir" not in live_content().table(Sprite.spec)


def test_the_command_chooses_turns_and_fits(import_sprite):
    options = "--model", "2", "--turn", "90", "--footprint", "1x2", "--size", "50"

    assert "Voxels: 5," in import_sprite(vox(tapir(), BAR), *options)
    assert lengths("tapir") == [3, 16]


def test_the_command_says_what_else_the_file_holds(import_sprite):
    data = vox_of(
        model(BAR), model(block([0], [0], range(3))), group(0, 1, 2), shape(1, 0), shape(2, 1)
    )

    assert re.search(r"first of 2 models.*\n.*--scene", import_sprite(data))
    assert "Voxels: 7," in import_sprite(data, "--scene")


def test_a_replaced_sprite_keeps_its_other_fields_and_its_species_footprint(import_sprite):
    import_sprite(vox(BAR))
    Sprite.objects.filter(key="tapir").update(turns=False)
    Species.objects.filter(key="camel").update(sprite=Sprite.objects.get(key="tapir"))

    assert "Replaced the sprite tapir" in import_sprite(vox(tapir()))
    assert lengths("tapir") == [31, 10]
    assert not Sprite.objects.get(key="tapir").turns


@pytest.mark.parametrize(
    ("data", "key", "reason"),
    [
        (vox(BAR)[:-9], "tapir", "damaged"),
        (vox({(64, 0, 0): 1}), "tapir", "the limit is 64 a side"),
        (vox(BAR), "Tapir!", "cannot be a key. Use lower-case letters"),
    ],
    ids=["damaged", "large", "key"],
)
def test_the_command_refuses_with_the_reason(import_sprite, data, key, reason):
    with pytest.raises(CommandError, match=reason):
        import_sprite(data, key=key)
    assert not pending_changes()


def test_the_command_names_a_missing_file(world, tmp_path):
    with pytest.raises(CommandError, match=r"none\.vox cannot be read"):
        call_command("import_sprite", "tapir", str(tmp_path / "none.vox"))


@pytest.mark.parametrize("file_format", FORMATS)
def test_the_longest_sprite_goes_through_a_file_and_a_release(world, file_format):
    boxes = [Box(-23.68, -23.68, 47.36, 0.74, 0.74, 0.74, f"#{n:06x}") for n in range(MOST_BOXES)]
    save_sprite("long", boxes)
    exported = export_file(Draft(), file_format)
    discard_draft()

    reading = transfer.read_file(f"content.{file_format}", exported)
    reading.take_whole()
    transfer.import_records(reading.records)
    publish()

    assert live_content().get(Sprite.spec, "long").boxes == tuple(boxes)


def test_the_preview_shows_directions_coats_and_a_neighbour_and_saves_nothing(designer):
    page = designer.post(PREVIEW, {"file": upload(vox(tapir(), BAR)), "beside": "camel"})

    assert len(set(page.context["views"])) == 4
    assert [look.name for look in page.context["coats"]] == ["Common", "Black", "Golden", "Albino"]
    assert "at the same scale: Camel" in page.text
    assert page.context["models"] == [("1", "Model 1"), ("2", "Model 2")]
    assert not pending_changes()


def test_a_model_that_is_too_large_leaves_the_others_to_choose(designer):
    page = designer.post(PREVIEW, {"file": upload(vox({(64, 0, 0): 1}, BAR))})

    assert "the limit is 64 a side" in page.text
    assert '<option value="2">' in page.text


def test_a_simplified_model_is_said_to_be(designer):
    page = designer.post(PAGE, {"file": upload(vox(speckled(14))), "key": "cube"}, follow=True)

    assert "A sprite holds 500 boxes, so the model was simplified" in page.text


def test_a_taken_key_is_refused_and_the_form_keeps_the_file(designer):
    refused = designer.post(PAGE, {"file": upload(vox(tapir(), BAR)), "key": "block", "model": 2})
    assert "A sprite has this key." in refused.text
    assert not pending_changes()

    designer.post(PAGE, Controls(refused).values | {"key": "bar"})

    assert lengths("bar") == [15, 3]
    assert list(authors_by_row()["sprites", "bar"].values()) == ["designer"]


def test_a_sprite_is_replaced_from_its_own_form(designer):
    assert f"{PAGE}?replace=block" in designer.get(form_url(Sprite, "block")).text

    designer.post(f"{PAGE}?replace=block", {"file": upload(vox(BAR)), "key": "other"})

    assert [(change.id, change.fields) for change in pending_changes()] == [
        (("sprites", "block"), ["boxes"])
    ]


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        ({}, "Choose a .vox file."),
        ({"kept_file": "forged"}, "Choose a .vox file."),
        ({"file": b""}, "The file is empty."),
        ({"file": vox(BAR), "model": "scene-x"}, "The file has no such model."),
        ({"file": vox(BAR), "size": 151}, "less than or equal to 150"),
        ({"file": vox(BAR), "key": "9 lives"}, "Use lower-case letters"),
    ],
    ids=range(6),
)
def test_the_form_refuses_with_the_reason(designer, sent, reason):
    files = {"file": upload(sent["file"])} if "file" in sent else {}

    assert reason in designer.post(PAGE, {"key": "bar"} | sent | files).text
    assert not pending_changes()


@pytest.mark.browser
def test_a_designer_imports_a_frame_and_then_edits_one_of_its_many_boxes(page):
    set_up(seed=1, starter=fixed_tables())
    page.goto(PAGE)
    page.get_by_label("Username").fill("designer")
    page.get_by_label("Password").fill(create_staff("designer", Role.DESIGNER))
    page.get_by_role("button", name="Log in").click()
    preview, file = (
        page.get_by_role("region", name="Preview"),
        page.get_by_label("MagicaVoxel file"),
    )

    file.set_input_files({"name": "My Tapir.vox", "mimeType": "", "buffer": vox(BAR, tapir())})
    page.get_by_label("Model or frame").select_option(label="Model 2")
    expect(preview).to_contain_text(f"Voxels: {len(tapir())},")
    # That one is in the admin's breadcrumbs.
    assert {name for name, _ in serious_faults(page)} <= {"link-in-text-block"}
    page.get_by_role("button", name="Save in the draft").click()
    page.locator('[name="rjf§0§colour"]').fill("#123456")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist")).to_contain_text("was changed successfully")

    boxes = Sprite.objects.get(key="my_tapir").boxes
    # Django takes 1,000 fields, and the editor has seven for each box.
    assert len(boxes) * 7 > 1000
    assert boxes[0]["colour"] == "#123456"
