import tempfile
import zipfile
from pathlib import Path

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from apps.game.backups import archive
from apps.zoo.queries import snapshot


def back_up(path: Path) -> int:
    """One moment of the whole game, without stopping it. Returns the number of rows.

    The file appears only once it is complete, readable by its owner alone: it holds password
    hashes and tokens.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}-") as folder:
        partial = Path(folder, path.name)
        partial.touch(mode=0o600)
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as backup, snapshot():
            tables = _write_tables(backup)
            applied = sorted(MigrationRecorder(connection).applied_migrations())
            archive.write_manifest(backup, archive.Manifest(applied, tables))
        partial.replace(path)
    return sum(table.rows for table in tables)


def _write_tables(backup: zipfile.ZipFile) -> list[archive.Table]:
    tables = []
    for model in apps.get_models(include_auto_created=True):
        if not model._meta.proxy:
            label = model._meta.label_lower
            columns = [field.attname for field in model._meta.concrete_fields]
            rows = model._base_manager.order_by("pk").values_list(*columns).iterator()
            tables.append(archive.Table(label, columns, archive.write_rows(backup, label, rows)))
    return tables
