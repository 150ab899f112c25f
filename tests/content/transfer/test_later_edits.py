"""A file is edited for days, while the draft moves on."""

import io
import json

import pytest
from django.core.management import CommandError, call_command
from openpyxl import load_workbook

from apps.accounts.operations import Role
from apps.zoo.models import Species
from tests.support.admin_forms import add_hare, form_url, submit
from tests.support.staff import staff
from tests.support.transfer import PAGE, confirm, species, upload


@pytest.fixture
def designer(world):
    return staff("designer", Role.DESIGNER)


@pytest.fixture
def colleague(world):
    return staff("colleague", Role.DESIGNER)


def edited_export(client, **rabbit):
    book = load_workbook(io.BytesIO(client.get(f"{PAGE}?export=xlsx").content))
    header, *rows = book["species"].rows
    [row] = [row for row in rows if row[0].value == "rabbit"]
    for name, cell in zip(header, row, strict=True):
        cell.value = rabbit.get(name.value, cell.value)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def conflicts(preview):
    return [
        (row.key, row.authors, [(field.before, field.after) for field in row.fields])
        for row in preview.context["conflicts"]
    ]


def test_an_edited_workbook_imports_at_the_first_click(designer):
    preview = upload(designer, edited_export(designer, price=52), "a.xlsx")

    assert confirm(designer, preview).status_code == 302
    assert species("rabbit").price == 52


@pytest.mark.parametrize("button", ["_save", "_publish"])
def test_only_cells_changed_since_the_export_are_applied(designer, colleague, button):
    file = edited_export(designer, price=52)
    submit(colleague, form_url(Species, "rabbit"), button=button, appeal=3)

    preview = upload(designer, file, "a.xlsx")
    assert [field.after for field in preview.context["changes"][0].fields] == [["52"]]
    assert "left as they are (1)" in preview.text
    confirm(designer, preview)

    assert (species("rabbit").price, species("rabbit").appeal) == (52, 3)


@pytest.mark.parametrize("file_format", ["json", "zip"])
def test_an_untouched_export_changes_nothing_unless_taken_whole(designer, colleague, file_format):
    add_hare(colleague)
    file = designer.get(f"{PAGE}?export={file_format}").content
    submit(colleague, form_url(Species, "rabbit"), price=70)
    submit(colleague, form_url(Species, "hare"), key="leveret")

    assert "changes nothing" in upload(designer, file, f"a.{file_format}").text
    confirm(designer, upload(designer, file, f"a.{file_format}", whole="on"))
    assert species("rabbit").price == 50


@pytest.mark.parametrize(
    ("button", "choice", "price"), [("_save", {}, 52), ("_publish", {"keep_draft": "1"}, 70)]
)
def test_a_conflict_is_shown_with_its_author(designer, colleague, button, choice, price):
    file = edited_export(designer, price=52, appeal=2)
    submit(colleague, form_url(Species, "rabbit"), button=button, price=70)

    preview = upload(designer, file, "a.xlsx")
    assert conflicts(preview) == [("rabbit", ["colleague"], [(["70"], ["52"])])]
    confirm(designer, preview, **choice)

    assert (species("rabbit").price, species("rabbit").appeal) == (price, 2)


def test_edits_to_different_lines_of_a_list_are_merged(designer, colleague):
    def habitats(prairie, forest):
        scores = {"prairie": prairie, "forest": forest}
        return [{"biome": key, "breeding": score, "survival": 1} for key, score in scores.items()]

    Species.objects.filter(key="rabbit").update(habitats=habitats(1, 1))
    cell = "biome=prairie breeding=1 survival=1 | biome=forest breeding=0.2 survival=1"
    file = edited_export(designer, habitats=cell)
    submit(colleague, form_url(Species, "rabbit"), habitats=json.dumps(habitats(0.9, 1)))

    confirm(designer, upload(designer, file, "a.xlsx"))

    assert species("rabbit").habitats == habitats(0.9, 0.2)


def test_a_file_from_no_known_export_names_whose_work_it_would_replace(designer, colleague):
    submit(colleague, form_url(Species, "rabbit"), price=70)

    preview = upload(designer, "key,price,appeal\nrabbit,50,2")

    assert conflicts(preview) == [("rabbit", ["colleague"], [(["70"], ["50"])])]


def test_the_command_settles_a_conflict_only_when_told_how(designer, colleague, tmp_path):
    (path := tmp_path / "a.xlsx").write_bytes(edited_export(designer, price=52, appeal=2))
    submit(colleague, form_url(Species, "rabbit"), price=70)

    with pytest.raises(CommandError, match="Conflict with colleague: ~ species rabbit"):
        call_command("import_content", path)
    assert species("rabbit").appeal == 1

    for side, price in ("draft", 70), ("file", 52):
        call_command("import_content", path, "--conflicts", side)
        assert (species("rabbit").price, species("rabbit").appeal) == (price, 2)
