import zipfile
from pathlib import Path

from django.apps.registry import Apps
from django.db import connection
from django.utils import timezone

from apps.core.reading import snapshot, stored_columns
from apps.game.queries.schema import Schema, stored_models
from apps.operators.backups import archive
from apps.world.models import World

_STAMP, _ANY_STAMP = "%Y%m%d-%H%M%S", f"{'[0-9]' * 8}-{'[0-9]' * 6}"


def back_up(path: Path) -> int:
    """One moment of the whole game, without stopping it. Returns the number of rows."""
    with (
        archive.BACKUP.writing(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as backup,
        snapshot(),
    ):
        _wait_out_a_restore()
        schema = Schema()
        tables = _write_tables(backup, schema.models())
        archive.write_manifest(backup, archive.Manifest(schema.applied, tables))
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
    for label, model in stored_models(registry).items():
        columns = stored_columns(model)
        rows = model._base_manager.order_by("pk").values_list(*columns)
        kept = () if label.startswith(archive.LEFT_EMPTY) else rows.iterator()
        tables.append(archive.Table(label, columns, archive.write_rows(backup, label, kept)))
    return tables
