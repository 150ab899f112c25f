import pytest

from apps.content.transfer.archives import unzipped, zipped
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.reading import read_file
from tests.support.transfer import as_bytes, pack, workbook

OVER = 20 * 1024 * 1024 + 1


def with_sheet(xml):
    parts = unzipped("a.xlsx", workbook([["key"]]))
    return zipped(parts | {"xl/worksheets/sheet1.xml": xml})


CASES = {
    "limited to 20 MB": [
        ("species.csv", lambda: b"x" * OVER),
        ("a.zip", lambda: zipped({"species.csv": b"x" * OVER})),
        ("a.xlsx", lambda: with_sheet(b" " * OVER)),
    ],
    "limited to 50,000 rows": [
        ("species.csv", lambda: "key\n" + "a\n" * 50_001),
        ("a.zip", lambda: zipped({f"{n}.csv": "key\n" + "a\n" * 25_001 for n in "ab"})),
        ("a.json", lambda: pack(species=[{"key": "a"}] * 50_001)),
        ("a.xlsx", lambda: with_sheet(b"<row><c><v>1</v></c></row>" * 51_000)),
    ],
    "is damaged": [
        ("a.zip", lambda: zipped({"species.csv": "key\nfox"})[:-9]),
        ("a.xlsx", lambda: "key\nfox"),
        ("a.xlsx", lambda: zipped({"a.txt": "a"})),
        ("a.xlsx", lambda: with_sheet(b"<worksheet><row>")),
        ("a.xlsx", lambda: with_sheet(b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')),
    ],
    "“price” appears twice in the row “fox”": [
        ("a.json", lambda: '{"key": "fox", "price": 1, "price": 2}')
    ],
    "is not a number": [("a.json", lambda: "[NaN]"), ("a.json", lambda: "[1e999]")],
    "not valid JSON, at line 2, column 1": [("a.json", lambda: "[\n}")],
    "nested too deeply": [("a.json", lambda: "[" * 9999), ("a.json", lambda: "[" * 9 + "]" * 9)],
    'does not read format "1"': [("a.json", lambda: '{"format": "1", "tables": {}}')],
    "A pack holds tables": [("a.json", lambda: "[]")],
    "dragons: There is no such table": [("a.json", lambda: pack(dragons=[]))],
    "Name it after its table": [("dragons.csv", lambda: "key,name_en\na,b")],
    "No row of column names": [("species.csv", lambda: "name_en\nFox")],
    "row 2: A quotation mark": [("species.csv", lambda: 'key,name_en\nfox,"Fox\nduck,Duck')],
    "Save it again as UTF-8": [
        ("species.csv", lambda: "key,name_fr\nzebra,Bébé".encode("utf-32")),
        ("species.csv", lambda: bytes(range(256))),
    ],
    "Its accents are garbled": [
        ("species.csv", lambda: "key,name_fr\nzebra,é".encode() + b"\xe9"),
    ],
    "holds no CSV or JSON": [("a.zip", lambda: zipped({"a.png": "a"}))],
    "The file is empty": [("species.csv", lambda: "")],
    "Use a JSON, xlsx, CSV or zip": [("a.ods", lambda: "a")],
}


@pytest.mark.parametrize(
    ("cause", "name", "make"), [(cause, *case) for cause, cases in CASES.items() for case in cases]
)
def test_a_bad_file_is_refused_with_its_cause(db, cause, name, make):
    with pytest.raises(FileRefused) as refused:
        read_file(name, as_bytes(make()))
    [sentence] = refused.value.sentences
    assert cause in sentence


def test_the_row_limit_leaves_out_the_header():
    assert len(read_file("species.csv", b"key\n" + b"a\n" * 50_000).records) == 50_000
