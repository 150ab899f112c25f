"""Any file or folder that can be imported, as records."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path, PurePath

from django.utils.translation import gettext as _

from apps.content.transfer import limits
from apps.content.transfer.archives import unzipped
from apps.content.transfer.charsets import decode
from apps.content.transfer.csv_files import read_csv
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.json_files import read_pack
from apps.content.transfer.records import header_row, no_header, read_sheet
from apps.content.transfer.sheets import TABLE_SUFFIXES, Reading, Sheet
from apps.content.transfer.workbooks import read_workbook

_TEXTS = (*TABLE_SUFFIXES, ".json")
SUFFIXES = (*_TEXTS, ".xlsx", ".zip")
# How xls files, and workbooks with a password, begin.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_path(path: Path) -> Reading:
    if not path.is_dir():
        with path.open("rb") as stream:
            return read_file(path.name, stream.read(limits.MOST_BYTES + 1))
    paths = sorted(each for each in path.iterdir() if not _is_clutter(each.name))
    wanted = [each for each in paths if each.is_file() and _suffix(each.name) in _TEXTS]
    limits.check_size(sum(each.stat().st_size for each in wanted))
    return _read_texts({each.name: each.read_bytes() if each in wanted else b"" for each in paths})


def read_file(name: str, data: bytes) -> Reading:
    limits.check_size(len(data))
    if not data:
        raise FileRefused.because(_("The file is empty."), name)
    if _suffix(name) not in SUFFIXES or data.startswith(_OLD_OFFICE):
        text = _("Use a JSON, xlsx, CSV or zip file, without a password.")
        raise FileRefused.because(text, name)
    if _suffix(name) in _TEXTS and not data.startswith(b"PK\3\4"):
        return _read_texts({name: data})
    files = unzipped(name, data)
    if _suffix(name) == ".xlsx" or "[Content_Types].xml" in files:
        return _read_sheets(read_workbook(name, files), Reading())
    return _read_texts({each: body for each, body in files.items() if not _is_clutter(each)})


def _read_texts(files: Mapping[str, bytes]) -> Reading:
    reading, sheets = Reading(), []
    names_by_encoding = defaultdict(list)
    for name, data in files.items():
        if _suffix(name) not in _TEXTS:
            reading.notes.append(_("{name} was left aside.").format(name=name))
            continue
        text, encoding = decode(name, data)
        names_by_encoding[encoding].append(name)
        if _suffix(name) == ".json":
            read_pack(name, text, reading)
        else:
            sheets.append(read_csv(name, text))
    if not names_by_encoding:
        raise FileRefused.because(_("It holds no CSV or JSON file."))
    for encoding, names in names_by_encoding.items():
        note = _("Read as {encoding}: {names}.")
        reading.notes.append(note.format(encoding=encoding, names=", ".join(names)))
    return _read_sheets(sheets, reading)


def _read_sheets(sheets: list[Sheet], reading: Reading) -> Reading:
    tops = [header_row(sheet) for sheet in sheets]
    below = (n > (top or 0) for sheet, top in zip(sheets, tops, strict=True) for n in sheet.rows)
    limits.check_rows(len(reading.records) + sum(below))
    if sheets and not any(tops) and not reading.records:
        raise FileRefused.because(no_header(), sheets[0].name)
    for sheet in sheets:
        read_sheet(sheet, reading)
    if reading.faults:
        raise FileRefused(reading.faults)
    return reading


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def _is_clutter(name: str) -> bool:
    """What systems and open spreadsheets leave beside files."""
    return PurePath(name).name.startswith((".", "~$"))
