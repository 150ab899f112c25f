"""The SQL of a restore. It touches only the game's own tables: the database may hold others."""

import reprlib
import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import OperationalError, connection, models, transaction
from django.db.migrations.recorder import MigrationRecorder
from rest_framework.authtoken.models import Token

from apps.operators.backups.archive import BadBackup

_ROWS_AT_ONCE = 2000
# Under PostgreSQL's second before it looks for a deadlock: the restore gives way, not a player.
_LOCK_SECONDS = 0.5
_LOCK_NOT_AVAILABLE = "55P03"


class Busy(Exception):
    """Another transaction holds a table."""


def lock_all() -> None:
    """Until the transaction ends. On SQLite it holds the only write lock already."""
    if connection.vendor != "postgresql":
        return
    # Every request starts by reading one of these: shut them, and let those inside finish.
    doors = _quoted(model._meta.db_table for model in (Session, Token))
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = {round(_LOCK_SECONDS * 1000)}")
            cursor.execute(f"LOCK TABLE {', '.join(doors)}")
            time.sleep(_LOCK_SECONDS)
            cursor.execute(f"LOCK TABLE {', '.join(_ours())}")
            cursor.execute("SET LOCAL lock_timeout = DEFAULT")
    except OperationalError as error:
        if getattr(error.__cause__, "sqlstate", "") == _LOCK_NOT_AVAILABLE:
            raise Busy from None
        raise


def drop_all() -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in [*_ours(), *_quoted([MigrationRecorder.Migration._meta.db_table])]:
            cursor.execute(f"DROP TABLE IF EXISTS {table}{cascade}")


def drop_unportable_index() -> None:
    """In version 0.1.0, SQLite let in two names that this index takes for one on PostgreSQL."""
    with connection.cursor() as cursor:
        cursor.execute("DROP INDEX IF EXISTS username_unique_in_any_case")


def fill(model: type[models.Model], columns: list[str], rows: Iterator[list[Any]]) -> None:
    """In plain SQL, since saving a model would stamp its dates anew."""
    fields: list[Any] = [model._meta.get_field(name) for name in columns]
    [table] = _quoted([model._meta.db_table])
    target = f"{table} ({', '.join(_quoted(field.column for field in fields))})"
    with connection.cursor() as cursor:
        prepared = (
            [
                _for_the_database(field, value, cursor.db)
                for field, value in zip(fields, row, strict=True)
            ]
            for row in rows
        )
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in prepared:
                    copy.write_row(row)
            # Or the checks and the first ticks would be planned for empty tables.
            cursor.execute(f"ANALYZE {table}")
        else:
            statement = f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(fields))})"
            while batch := list(islice(prepared, _ROWS_AT_ONCE)):
                cursor.executemany(statement, batch)


def _for_the_database(field: Any, value: Any, database: Any) -> Any:
    try:
        return field.get_db_prep_save(field.to_python(value), database)
    except (AttributeError, OverflowError, TypeError, ValidationError, ValueError):
        raise BadBackup(f"It is damaged: {field} cannot hold {reprlib.repr(value)}.") from None


def _ours() -> list[str]:
    return _quoted(sorted(connection.introspection.django_table_names(only_existing=True)))


def _quoted(names: Iterable[str]) -> list[str]:
    return [connection.ops.quote_name(name) for name in names]
