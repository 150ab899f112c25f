"""Files as spreadsheets save them and as people type them."""

import csv
import datetime
import io
import re

import pytest

from apps.content.queries import Draft
from apps.content.transfer.exporting import export_csv_files
from apps.content.transfer.faults import BadValue
from apps.content.transfer.numbers import Notation, read_number
from apps.content.transfer.reading import read_file
from tests.support.transfer import changes, faults, workbook


def saved(rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def in_french(rows):
    words = {"TRUE": "VRAI", "FALSE": "FAUX"}
    return [[words.get(c, re.sub(r"(?<=\d)\.(?=\d)", ",", c)) for c in row] for row in rows]


WAYS = {
    "French Excel": lambda rows: saved(in_french(rows), "cp1252", delimiter=";"),
    "French LibreOffice": lambda rows: saved(in_french(rows), quoting=csv.QUOTE_ALL),
    "Unicode text": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "old line ends": lambda rows: saved(rows, "utf-8-sig", lineterminator="\r"),
    "separator line": lambda rows: b"sep=;\r\n" + saved(rows, delimiter=";"),
    "titles": lambda rows: saved([["Key"], ["Zoo, draft, May"], [], *rows], delimiter=";"),
    "blank rows": lambda rows: saved([each for row in rows for each in (row, [], ["", " "])]),
    "header": lambda rows: saved(
        [[f" {c.upper()} ".replace("_", " ") for c in rows[0]], *rows[1:]]
    ),
    "margins": lambda rows: saved([["", *reversed(row), ""] for row in rows]),
}


@pytest.mark.parametrize("table", ["species", "affixes"])
def test_an_export_saved_again_reads_the_same(starter_world, table):
    name = f"{table}.csv"
    clean = export_csv_files(Draft())[name]
    rows = list(csv.reader(io.StringIO(clean.decode("utf-8-sig"))))
    expected = [record.values for record in read_file(name, clean).records]
    assert len(expected) == len(rows) - 1 > 10
    for way, save in WAYS.items():
        assert [record.values for record in read_file(name, save(rows)).records] == expected, way


@pytest.mark.parametrize(
    ("text", "whole", "mark", "expected"),
    [
        ("1,5", False, ".", 1.5),
        ("0,125", False, "", 0.125),
        ("1,125", False, ",", 1.125),
        ("1.1250", False, ",", 1.125),
        ("12,500", True, ".", 12500),
        ("12.500", True, ",", 12500),
        ("12\u202f500", True, "", 12500),
        ("1.234,5", False, "", 1234.5),
        ("1,234,567", True, "", 1234567),
        ("−4,00", True, "", -4),
        ("1E+12", True, "", 10**12),
    ],
)
def test_numbers(text, whole, mark, expected):
    assert read_number(text, whole, Notation(mark)) == expected


@pytest.mark.parametrize(
    ("text", "whole", "mark", "cause"),
    [
        ("1,234", False, "", "Write 1234 or 1,2340"),
        ("1,234", False, ".", "ambiguous"),
        ("1,000", True, ",", "Write 1000 or 1"),
        ("1.9", True, ".", "not a whole number"),
        ("1,23457E+11", True, ",", "rounded"),
        *[(text, False, ".", "not a number") for text in ("nan", "1e999", "1_0", "1 2", "5%")],
    ],
)
def test_numbers_that_are_not_guessed(text, whole, mark, cause):
    with pytest.raises(BadValue, match=cause):
        read_number(text, whole, Notation(mark))


def test_other_cells_settle_the_decimal_mark(world):
    assert changes("key\tappeal\trations\nfox\t1,125\t0,5") == {
        "fox": {"appeal": 1.125, "rations": 0.5}
    }
    assert faults("key\tappeal\nfox\t1,125") == [
        "species.csv, row 2, column appeal: “1,125” is ambiguous. Write 1125 or 1,1250."
    ]


def test_thousands_are_read_where_the_sheet_shows_that_it_groups_them(world):
    text = 'key,appeal,price\nfox,"2,000","13,000"\n'
    assert "column appeal: “2,000” is ambiguous" in faults(text)[0]
    assert changes(f'{text}zebra,7,"14,500"') == {
        "fox": {"appeal": 2000, "price": 13000},
        "zebra": {"appeal": 7, "price": 14500},
    }


def test_a_list_typed_by_hand(world):
    cell = "Biome = forest, breeding=0,5; survival=1\nbiome=desert survival=0.125 breeding=0 |"
    assert changes(workbook([["key", "habitats"], ["fox", cell]]), "a.xlsx")["fox"] == {
        "habitats": [
            {"biome": "forest", "breeding": 0.5, "survival": 1},
            {"biome": "desert", "breeding": 0, "survival": 0.125},
        ]
    }


@pytest.mark.parametrize(
    ("value", "edit", "cause"),
    [
        (datetime.date(2024, 5, 1), lambda sheet: None, "made a date"),
        ("=1+1", lambda sheet: None, "has no result"),
        ("#DIV/0!", lambda sheet: None, "#DIV/0!"),
        (True, lambda sheet: None, "not a number"),
        (0.5, lambda sheet: setattr(sheet["C2"], "number_format", "0%"), "Write 0.5 or 50"),
        (None, lambda sheet: sheet.merge_cells("B2:C2"), "merged"),
    ],
)
def test_workbook_cells_without_a_plain_value(world, value, edit, cause):
    [fault] = faults(workbook([["key", "level", "appeal"], ["fox", 2, value]], edit), "a.xlsx")
    assert fault.startswith("Species, row 2, column appeal: ")
    assert cause in fault


@pytest.mark.parametrize(("key", "table"), [("fox", "species"), ("albino", "coats")])
def test_keys_tell_apart_two_tables_with_the_same_columns(world, key, table):
    [record] = read_file("changes.csv", f"key,appeal\n{key},3".encode()).records
    assert record.id == (table, key)


def test_what_is_assumed_or_left_aside_is_said(world):
    def add_notes(sheet):
        sheet.title = "Feuil1"
        sheet.parent.create_sheet("Notes").append(["Ask about foxes"])

    data = workbook([["Prices"], ["key", "appeal"], ["fox", 3]], add_notes)
    assert read_file("a.xlsx", data).notes == [
        "Feuil1 was read as the table “species”.",
        "Feuil1: what is above row 2 was taken for a title.",
        "Notes was left aside: it has no “key” column.",
    ]
