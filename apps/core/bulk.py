"""The hot paths' reads and writes, in plain SQL.

`bulk_update` builds a CASE per cell and is slower than `save`, and compiling a queryset of many
columns takes longer than running it.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import connection, models


def select_rows(
    model: type[models.Model],
    names: Sequence[str],
    among: Mapping[str, Sequence[Any]],
    order: Sequence[str],
) -> list[tuple[Any, ...]]:
    """Plain or JSON values of the rows whose columns are each among the values given."""
    if not all(among.values()):
        return []
    quote = connection.ops.quote_name
    conditions = " AND ".join(
        f"{quote(name)} IN ({', '.join(['%s'] * len(values))})" for name, values in among.items()
    )
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT {', '.join(map(quote, names))} FROM {quote(model._meta.db_table)} "
            f"WHERE {conditions} ORDER BY {', '.join(map(quote, order))}",
            [value for values in among.values() for value in values],
        )
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    for at, name in enumerate(names):
        if isinstance(model._meta.get_field(name), models.JSONField):
            rows = [(*row[:at], json.loads(row[at]), *row[at + 1 :]) for row in rows]
    return rows


def update_rows(
    model: type[models.Model], names: Sequence[str], rows: Sequence[Sequence[Any]]
) -> None:
    """Each row is a primary key, then a plain or JSON value for each named field."""
    if not rows or not names:
        return
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [model._meta.pk, *(by_name[name] for name in names)]
    columns: list[list[Any]] = [
        list(map(json.dumps, values)) if isinstance(field, models.JSONField) else list(values)
        for field, values in zip(fields, zip(*rows, strict=True), strict=True)
    ]
    quote = connection.ops.quote_name
    table = quote(model._meta.db_table)
    key, *targets = (quote(str(field.column)) for field in fields)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # psycopg needs one type in an array, and rules mix 0 with 0.5.
            for field, values in zip(fields, columns, strict=True):
                if isinstance(field, models.FloatField):
                    values[:] = [None if value is None else float(value) for value in values]
            arrays = ", ".join(f"%s::{field.cast_db_type(connection)}[]" for field in fields)
            changes = ", ".join(f"{target} = new.{target}" for target in targets)
            cursor.execute(
                f"UPDATE {table} SET {changes} "
                f"FROM unnest({arrays}) AS new({key}, {', '.join(targets)}) "
                f"WHERE {table}.{key} = new.{key}",
                columns,
            )
        else:
            changes = ", ".join(f"{target} = %s" for target in targets)
            cursor.executemany(
                f"UPDATE {table} SET {changes} WHERE {key} = %s",
                list(zip(*columns[1:], columns[0], strict=True)),
            )
