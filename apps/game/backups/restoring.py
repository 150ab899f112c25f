import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from apps.game.backups import archive
from apps.game.backups.archive import BadBackup
from apps.game.operations.setup import set_up
from apps.world.models import World

_ROWS_AT_ONCE = 2000
_DAMAGE = (
    DataError,
    EOFError,
    FieldDoesNotExist,
    IntegrityError,
    LookupError,
    ValidationError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


@contextmanager
def opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, archive.Manifest]]:
    """A backup that this version can restore."""
    try:
        backup = zipfile.ZipFile(path)
    except zipfile.BadZipFile:
        raise BadBackup("It is not a backup of this game, or it was cut short.") from None
    with backup:
        try:
            manifest = archive.read_manifest(backup)
            if not MigrationExecutor(connection).loader.graph.nodes.keys() >= set(
                manifest.migrations
            ):
                raise BadBackup("It was made by a newer version of the game.")
            yield backup, manifest
        except _DAMAGE as error:
            raise BadBackup(f"It is damaged: {error}") from None


def restore(backup: zipfile.ZipFile, manifest: archive.Manifest) -> World:
    """Replace the whole game in one transaction, then bring it up to this version."""
    # SQLite only changes its schema with foreign keys off, and only turns them off beforehand.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _drop_tables()
        executor = MigrationExecutor(connection)
        then = executor.migrate(_latest(executor, manifest.migrations)).apps
        restored = [then.get_model(table.model) for table in manifest.tables]
        for model, table in zip(restored, manifest.tables, strict=True):
            _insert(model, table.columns, archive.read_rows(backup, table))
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), restored):
                cursor.execute(statement)
        connection.check_constraints()
        ContentType.objects.clear_cache()
        call_command("migrate", interactive=False, verbosity=0)
        # A tick that was under way resumes from its cursor; its process is not ours to wait for.
        World.objects.update(lease_holder=None)
        return set_up()


def _drop_tables() -> None:
    """Only the game's own: the database may hold others."""
    ours = connection.introspection.django_table_names(only_existing=True)
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in [*sorted(ours), MigrationRecorder.Migration._meta.db_table]:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")


def _latest(executor: MigrationExecutor, applied: list[tuple[str, str]]) -> list[Any]:
    """Those that no other applied one builds on."""
    graph = executor.loader.graph
    parents = {parent.key for key in applied for parent in graph.node_map[key].parents}
    return [key for key in applied if key not in parents]


def _insert(model: type[models.Model], columns: list[str], rows: Iterator[list[Any]]) -> None:
    """In plain SQL, since saving a model would stamp its dates anew."""
    fields: list[Any] = [model._meta.get_field(name) for name in columns]
    quote = connection.ops.quote_name
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(quote(f.column) for f in fields)}) "
        f"VALUES ({', '.join(['%s'] * len(fields))})"
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            cursor.executemany(
                statement,
                [
                    [
                        field.get_db_prep_save(field.to_python(value), connection)
                        for field, value in zip(fields, row, strict=True)
                    ]
                    for row in batch
                ],
            )
