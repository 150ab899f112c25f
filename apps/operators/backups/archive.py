"""A backup is a zip file: a manifest, and one file of JSON lines for each table.

It names the migrations that had been applied, so that a later version can rebuild that schema,
load the rows, and migrate from there. It holds no SQL, so it moves between databases.
"""

import json
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Any
from uuid import UUID

from pydantic import TypeAdapter

from apps.core.files import FileKind, names_in_zip

FORMAT = 1
# Who is logged in, who failed to, and which browsers get pushes. A backup has these tables, but
# none of their rows.
LEFT_EMPTY = ("sessions.", "axes.", "notifications.device")
_MANIFEST = "manifest.json"
_MEGABYTE = 1024 * 1024
_LARGEST_MANIFEST = _MEGABYTE
# The largest rows are releases, each of which holds all the content.
_LARGEST_ROW = 256 * _MEGABYTE


class BadBackup(Exception):
    pass


@dataclass(frozen=True)
class Table:
    model: str
    columns: list[str]
    rows: int


@dataclass(frozen=True)
class Manifest:
    migrations: list[tuple[str, str]]
    tables: list[Table]


def write_rows(archive: zipfile.ZipFile, model: str, rows: Iterable[Iterable[Any]]) -> int:
    count = 0
    with archive.open(f"{model}.jsonl", "w", force_zip64=True) as lines:
        for row in rows:
            lines.write(json.dumps(row, default=_as_text).encode() + b"\n")
            count += 1
    return count


def write_manifest(archive: zipfile.ZipFile, manifest: Manifest) -> None:
    archive.writestr(_MANIFEST, json.dumps({"builazoo_backup": FORMAT, **asdict(manifest)}))


def read_manifest(archive: zipfile.ZipFile) -> Manifest:
    try:
        with archive.open(_MANIFEST) as file:
            stored = json.loads(file.read(_LARGEST_MANIFEST))
        if stored["builazoo_backup"] > FORMAT:
            raise BadBackup("It was made by a newer version of the game.")
        return TypeAdapter(Manifest).validate_python(stored)
    except (KeyError, RuntimeError, TypeError, ValueError):
        raise BadBackup("It is not a backup of this game.") from None


def check_rows(archive: zipfile.ZipFile, table: Table) -> None:
    """Reading a file to its end also checks its checksum."""
    count = sum(1 for _ in read_rows(archive, table))
    if count != table.rows:
        raise BadBackup(f"It should hold {table.rows} rows of {table.model}, not {count}.")


def read_rows(archive: zipfile.ZipFile, table: Table) -> Iterator[list[Any]]:
    width = len(table.columns)
    with archive.open(f"{table.model}.jsonl") as file:
        for number, line in enumerate(iter(lambda: file.readline(_LARGEST_ROW), b""), start=1):
            try:
                row = json.loads(line)
            except (RecursionError, ValueError):
                row = None
            if not isinstance(row, list) or len(row) != width:
                raise BadBackup(f"Row {number} of {table.model} is not a list of {width} values.")
            yield row


def _is_backup(path: Path) -> bool:
    return {_MANIFEST, "world.world.jsonl"} <= set(names_in_zip(path))


# Only its owner reads it: it holds the hashes of passwords.
BACKUP = FileKind("a backup", _is_backup, mode=0o600)


def _as_text(value: object) -> str:
    """Django's own encoder would drop microseconds."""
    if isinstance(value, date | UUID):
        return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")
