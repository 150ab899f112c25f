import os
import tempfile
import zipfile
from pathlib import Path

from django.apps.registry import Apps
from django.db import connection
from django.utils import timezone

from apps.core.reading import snapshot, stored_columns
from apps.operators.backups import archive
from apps.operators.backups.schema import Schema
from apps.world.models import World

_STAMP, _ANY_STAMP = "%Y%m%d-%H%M%S", f"{'[0-9]' * 8}-{'[0-9]' * 6}"


def back_up(path: Path) -> int:
    """One moment of the whole game, without stopping it. Returns the number of rows.

    The file appears only once it is complete and on disk, readable by its owner alone: it holds
    password hashes and tokens.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}-") as folder:
        partial = Path(folder, path.name)
        partial.touch(mode=0o600)
        with partial.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as backup, snapshot():
                _wait_out_a_restore()
                schema = Schema()
                tables = _write_tables(backup, schema.models())
                archive.write_manifest(backup, archive.Manifest(schema.applied, tables))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    return sum(table.rows for table in tables)


def dated_path(folder: Path, stem: str) -> Path:
    return folder / f"{stem}-{timezone.now():{_STAMP}}.zip"


def keep_latest(folder: Path, stem: str, count: int) -> None:
    """It deletes only what `dated_path` named."""
    for path in sorted(folder.glob(f"{stem}-{_ANY_STAMP}.zip"))[:-count]:
        path.unlink()


def _wait_out_a_restore() -> None:
    """To a snapshot taken before a restore commits, its new tables would look empty."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {World._meta.db_table} IN ACCESS SHARE MODE")


def _write_tables(backup: zipfile.ZipFile, registry: Apps) -> list[archive.Table]:
    tables = []
    for model in registry.get_models(include_auto_created=True):
        if not model._meta.proxy:
            label = model._meta.label_lower
            columns = stored_columns(model)
            rows = model._base_manager.order_by("pk").values_list(*columns).iterator()
            tables.append(archive.Table(label, columns, archive.write_rows(backup, label, rows)))
    return tables
