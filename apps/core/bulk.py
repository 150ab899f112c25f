"""The hot paths' writes, in plain SQL, from plain or JSON values.

`bulk_update` builds a CASE per cell and is slower than `save`. PostgreSQL gets each column as one
JSON array, which is written many times faster than psycopg adapts a list.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from django.db import connection, models
from pydantic_core import to_json

from apps.core.cursors import as_array, preparing_cursor
from apps.core.rules.batches import batches_of

Values = Sequence[Sequence[Any]]

_KEYS_A_STATEMENT = 10_000


class _Column(NamedTuple):
    name: str
    type: str
    is_json: bool


def update_columns(model: type[models.Model], names: Sequence[str], columns: Values) -> None:
    """`columns` holds the primary keys, then the new values of each named field."""
    if not names or not columns or not columns[0]:
        return
    key, *targets = written = _columns(model, model._meta.pk.attname, *names)
    table = connection.ops.quote_name(model._meta.db_table)
    with preparing_cursor() as cursor:
        if connection.vendor == "postgresql":
            changes = ", ".join(f"{each.name} = new.{each.name}::{each.type}" for each in targets)
            # The planner takes any JSON array for 100 rows, and would read a small table whole.
            cursor.execute(
                f"UPDATE {table} SET {changes} FROM {_unpacking(written)} "
                f"WHERE {table}.{key.name} = new.{key.name}::{key.type} "
                f"AND {table}.{key.name} = ANY(%s)",
                [*map(_encode, columns), as_array(columns[0])],
            )
        else:
            changes = ", ".join(f"{each.name} = %s" for each in targets)
            cursor.executemany(
                f"UPDATE {table} SET {changes} WHERE {key.name} = %s",
                _by_row([*targets, key], [*columns[1:], columns[0]]),
            )


def update_rows(model: type[models.Model], names: Sequence[str], rows: Values) -> None:
    """Each row is a primary key, then a value for each named field."""
    update_columns(model, names, list(zip(*rows, strict=True)))


def insert_rows(model: type[models.Model], names: Sequence[str], rows: Values) -> list[int]:
    """Returns their ids, which rise in order. Other columns get their defaults."""
    if not rows:
        return []
    defaults = _defaults(model, *names)
    written = _columns(model, *names, *defaults)
    columns = [*zip(*rows, strict=True), *([value] * len(rows) for value in defaults.values())]
    table = connection.ops.quote_name(model._meta.db_table)
    insert = f"INSERT INTO {table} ({', '.join(each.name for each in written)})"
    with preparing_cursor() as cursor:
        if connection.vendor == "postgresql":
            values = ", ".join(f"new.{each.name}::{each.type}" for each in written)
            cursor.execute(
                f"{insert} SELECT {values} FROM {_unpacking(written)} RETURNING id",
                list(map(_encode, columns)),
            )
            return sorted(key for (key,) in cursor.fetchall())
        places = ", ".join(["%s"] * len(written))
        cursor.executemany(f"{insert} VALUES ({places})", _by_row(written, columns))
        # Only one connection writes at a time, so they follow each other.
        [last] = cursor.execute("SELECT last_insert_rowid()").fetchone()
        return list(range(last - len(rows) + 1, last + 1))


def delete_rows(model: type[models.Model], keys: Sequence[int]) -> None:
    """Any number of them: SQLite limits the values in one statement."""
    for batch in batches_of(_KEYS_A_STATEMENT, keys):
        model._default_manager.filter(pk__in=batch).delete()


@cache
def _columns(model: type[models.Model], *names: str) -> list[_Column]:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    return [
        _Column(
            connection.ops.quote_name(str(field.column)),
            # A cast to varchar(n) would cut a long text short where the column refuses it.
            "text" if isinstance(field, models.CharField) else str(field.cast_db_type(connection)),
            isinstance(field, models.JSONField),
        )
        for field in map(fields.__getitem__, names)
    ]


def _defaults(model: type[models.Model], *given: str) -> dict[str, Any]:
    """As saving a model would set them."""
    values = {}
    for field in model._meta.concrete_fields:
        if field.attname not in given and not field.primary_key:
            value = field.pre_save(model(), add=True)
            if isinstance(value, datetime):
                value = str(field.get_db_prep_save(value, connection))
            values[field.attname] = value
    return values


def _encode(value: object) -> str:
    """A NaN stays one, which is not JSON: the database refuses it before it can spread."""
    return to_json(value).decode()


def _unpacking(columns: Sequence[_Column]) -> str:
    arrays = ", ".join(
        "jsonb_array_elements(%s)" if each.is_json else "json_array_elements_text(%s)"
        for each in columns
    )
    return f"ROWS FROM ({arrays}) AS new({', '.join(each.name for each in columns)})"


def _by_row(written: Sequence[_Column], columns: Values) -> list[tuple[Any, ...]]:
    encoded = [
        map(_encode, values) if column.is_json else values
        for column, values in zip(written, columns, strict=True)
    ]
    return list(zip(*encoded, strict=True))
