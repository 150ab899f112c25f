"""A backup is a zip file: a manifest, and one file of JSON lines for each table.

It names the migrations that had been applied, so that a later version can rebuild that schema,
load the rows, and migrate from there. It holds no SQL, so it moves between databases.
"""

import json
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

FORMAT = 1
_MANIFEST = "manifest.json"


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
        stored = json.loads(archive.read(_MANIFEST))
        if stored["builazoo_backup"] > FORMAT:
            raise BadBackup("It was made by a newer version of the game.")
        migrations = [(app, name) for app, name in stored["migrations"]]
        return Manifest(migrations, [Table(**table) for table in stored["tables"]])
    except (KeyError, TypeError, ValueError):
        raise BadBackup("It is not a backup of this game.") from None


def read_rows(archive: zipfile.ZipFile, table: Table) -> Iterator[list[Any]]:
    count = 0
    with archive.open(f"{table.model}.jsonl") as lines:
        for line in lines:
            count += 1
            yield json.loads(line)
    if count != table.rows:
        raise BadBackup(f"It should hold {table.rows} rows of {table.model}, not {count}.")


def _as_text(value: object) -> str:
    """Django's own encoder would drop microseconds."""
    if isinstance(value, datetime | UUID):
        return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")
