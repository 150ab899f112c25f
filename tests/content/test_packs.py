import json

import pytest

from apps.content.rules import packs
from apps.content.rules.problems import InvalidContent
from tests.support.content import fixed_tables


def test_text_reads_back_the_same():
    tables = fixed_tables()

    assert packs.unpack(json.loads(packs.to_text(tables))) == tables


def test_short_things_stay_on_one_line_and_accents_stay_readable():
    text = packs.to_text({"t": [{"key": "é" * 50}, {"key": "b" * 50}]})

    assert f'\n      {{"key": "{"é" * 50}"}},\n' in text


def test_an_old_pack_goes_through_the_later_upgrades_in_order(monkeypatch):
    def adding(key):
        return lambda tables: {"t": [*tables["t"], {"key": key}]}

    monkeypatch.setattr(packs, "UPGRADES", [adding("to_2"), adding("to_3")])

    def keys(number):
        return [row["key"] for row in packs.unpack({"format": number, "tables": {"t": []}})["t"]]

    assert [keys(1), keys(2), keys(3)] == [["to_2", "to_3"], ["to_3"], []]
    assert packs.pack({})["format"] == 3


@pytest.mark.parametrize("number", [0, packs.current_format() + 1, "1", 1.0, True, None])
def test_an_unknown_format_is_refused(number):
    with pytest.raises(InvalidContent) as refused:
        packs.unpack({"format": number, "tables": {}})

    assert [problem.field for problem in refused.value.problems] == ["format"]


@pytest.mark.parametrize("tables", [None, [], {"t": {}}, {"t": [1]}, {"t": [{"key": 1}]}])
def test_a_malformed_pack_is_refused(tables):
    for document in (tables, {"format": 1, "tables": tables}):
        with pytest.raises(InvalidContent) as refused:
            packs.unpack(document)
        assert [problem.field for problem in refused.value.problems] == ["tables"]


def test_merging_sorts_rows_and_keeps_the_earlier_of_two():
    first, second = {"t": [{"key": "b", "n": 1}]}, {"t": [{"key": "b", "n": 2}, {"key": "a"}]}

    assert packs.merge([first, second]) == {"t": [{"key": "a"}, {"key": "b", "n": 1}]}
