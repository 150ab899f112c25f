"""How an earlier export is told from the other files that share its extension."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

from apps.content.registry import content_models
from apps.core.files import FileKind, beginning_of, names_in_zip

_SHEET_LIST = "xl/workbook.xml"


def _is_pack(path: Path) -> bool:
    try:
        document = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return False
    return isinstance(document, dict) and document.keys() >= {"format", "tables"}


def _is_workbook(path: Path) -> bool:
    if _SHEET_LIST not in names_in_zip(path):
        return False
    with ZipFile(path) as book:
        sheets = book.read(_SHEET_LIST)
    return any(f'name="{table}"'.encode() in sheets for table in content_models())


def _is_zip_of_tables(path: Path) -> bool:
    return not {f"{table}.csv" for table in content_models()}.isdisjoint(names_in_zip(path))


def _is_table(path: Path) -> bool:
    header = beginning_of(path).partition(b"\n")[0]
    return b"key" in re.split(rb"\W+", header)


EXPORT_KINDS = {
    "json": FileKind("a content pack", _is_pack),
    "xlsx": FileKind("a workbook of content", _is_workbook),
    "zip": FileKind("a zip file of content", _is_zip_of_tables),
    "csv": FileKind("a table of content", _is_table),
}
