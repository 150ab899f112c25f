import csv
import io

import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from apps.content.models import Export, Release
from apps.content.queries import Draft
from apps.content.registry import content_models
from apps.content.transfer.exporting import export_csv_files, export_file
from apps.content.transfer.texts import read_text, write_text
from apps.game.operations.setup import set_up
from tests.support.content import fixed_tables
from tests.support.transfer import changes, hare, load, pack, species

AWKWARD = [
    *["=1+1", "==1+1", "+33", "-x", "@SUM(A1)", "\t=1", " =1", "'=1", "''=1", "'Tis", "a;=1"],
    *["007", "1,5", "1e3", "1/2", "2024-01-02", "Mar 3", "TRUE", "vrai", "#N/A", "null"],
    *[" padded ", "two\nlines", "two\r\nlines", "end\n", '"quoted"', '" quoted "', "a\\nb"],
    *[
        "_x000D_",
        "x005F_",
        "bell\a",
        "e\u0301",
        "Ã©",
        "Cœur 🦊",
        "a\u2028b",
        "\n\u0301",
        "\xa0",
        "",
    ],
]


def stored():
    return {row_id: (row.as_row(), row.not_ready) for row_id, row in Draft().rows.items()}


@pytest.fixture
def awkward_draft(world):
    rows = [hare(key=f"odd_{i}", description_en=text) for i, text in enumerate(AWKWARD)]
    rows += [hare(key="true", appeal=0.1 + 0.2, rations=1.125, price=10**11 + 1, coldest=-12)]
    offer = Draft().rows["lab_offers", "duck"].as_row() | {"key": "hare", "species": "hare"}
    load(pack(species=[*rows, hare(not_ready=True)], lab_offers=[offer]), "odd.json")


@pytest.mark.parametrize("target", [["a.json"], ["a.xlsx"], ["csv"], ["a.zip", "--semicolons"]])
def test_an_export_rebuilds_the_draft_where_ids_differ(awkward_draft, tmp_path, target):
    path, before, old_id = tmp_path / target[0], stored(), species("rabbit").pk
    call_command("export_content", path, *target[1:])
    call_command("import_content", path, stdout=(told := io.StringIO()))
    assert f"0 new, 0 changed, {len(before)} unchanged" in told.getvalue()

    Release.objects.all().delete()
    Export.objects.all().delete()
    for model in reversed(content_models().values()):
        model.objects.all().delete()
    set_up(starter=fixed_tables(species={"fox": {"appeal": 99}}))
    call_command("import_content", path)

    assert species("rabbit").pk != old_id
    assert stored() == before
    assert Draft().held_back == {("species", "hare"), ("lab_offers", "hare")}


def test_the_starter_content_survives_each_format(starter_world):
    for file_format in ("json", "xlsx", "zip"):
        assert changes(export_file(Draft(), file_format), f"all.{file_format}") == {}


def test_no_exported_text_is_a_formula(awkward_draft):
    text = export_csv_files(Draft())["species.csv"].decode("utf-8-sig")
    written = [row["description_en"] for row in csv.DictReader(io.StringIO(text, newline=""))]
    assert {"'=1+1", "'==1+1", "'007", "'TRUE", "'Mar 3", "'Tis"} <= set(written)
    assert not [cell for cell in written if cell.strip().startswith(("=", "+", "-", "@"))]

    sheet = load_workbook(io.BytesIO(export_file(Draft(), "xlsx")))["species"]
    types = {cell.value: cell.data_type for row in sheet for cell in row}
    assert types["=1+1"] == types["007"] == "s"
    assert "f" not in types.values()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("'\"=1 \n\r\\_x0é\u0301") | st.text(), st.booleans())
def test_any_text_reads_back(text, typed):
    assert read_text(write_text(text, typed)) == text
