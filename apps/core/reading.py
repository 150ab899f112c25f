"""Rows of several tables in one statement: one round trip, and one moment with no transaction."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.db import connection, models

Row = tuple[Any, ...]


class Rows(NamedTuple):
    """Plain or JSON columns, of the rows whose columns are each among the values given."""

    model: type[models.Model]
    names: Sequence[str]
    among: Mapping[str, Sequence[Any]]
    order: Sequence[str] = ("id",)


def select_together(*wanted: Rows) -> list[list[Row]]:
    """One list for each of `wanted`, whose first column must never be null.

    Each table is joined to a line of its own. A union would lose the columns' types.
    """
    quote = connection.ops.quote_name
    columns, joins, order = [], [], []
    values: list[Any] = []
    for line, rows in enumerate(wanted):
        conditions = [f"lines.column1 = {line}"]
        for name, among in rows.among.items():
            places = ", ".join(["%s"] * len(among)) or "NULL"
            conditions.append(f"t{line}.{quote(name)} IN ({places})")
            values += among
        table = quote(rows.model._meta.db_table)
        joins.append(f"LEFT JOIN {table} t{line} ON {' AND '.join(conditions)}")
        columns += [f"t{line}.{quote(name)}" for name in rows.names]
        order += [f"t{line}.{quote(name)}" for name in rows.order]
    lines = ", ".join(f"({line})" for line in range(len(wanted)))
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT {', '.join(columns)} FROM (VALUES {lines}) lines {' '.join(joins)} "
            f"ORDER BY {', '.join(order)}",
            values,
        )
        found: list[Row] = cursor.fetchall()
    tables, start = [], 0
    for rows in wanted:
        end = start + len(rows.names)
        tables.append(_decoded(rows, [row[start:end] for row in found if row[start] is not None]))
        start = end
    return tables


def _decoded(rows: Rows, found: list[Row]) -> list[Row]:
    for at, name in enumerate(rows.names):
        if isinstance(rows.model._meta.get_field(name), models.JSONField):
            found = [(*row[:at], json.loads(row[at]), *row[at + 1 :]) for row in found]
    return found
