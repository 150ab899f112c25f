"""The hot paths' reads, in plain SQL: compiling a wide queryset takes longer than running it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from django.core.exceptions import EmptyResultSet
from django.db import connection, models, transaction
from pydantic_core import from_json

from apps.core.cursors import as_array, preparing_cursor

Row = tuple[Any, ...]


class Lock(Enum):
    """What to do about a row that is locked. Plain FOR UPDATE would block inserts that name it."""

    OR_WAIT = "FOR NO KEY UPDATE"
    OR_SKIP = "FOR NO KEY UPDATE SKIP LOCKED"


class Rows(NamedTuple):
    """Plain or JSON columns, of the rows whose columns are each among the values given.

    They are sorted by the columns in `order`, or else the first. Those `left_out` come as None.
    """

    model: type[models.Model]
    names: Sequence[str]
    among: Mapping[str, Sequence[Any]]
    order: Sequence[str] = ()
    left_out: tuple[str, ...] = ()


def stored_columns(model: type[models.Model]) -> list[str]:
    """All of them, named as `values_list` and `from_db` want them."""
    return [field.attname for field in model._meta.concrete_fields]


def select(rows: Rows, lock: Lock | None = None) -> list[Row]:
    """Rows are locked in id order, which prevents deadlocks."""
    if not all(rows.among.values()):
        return []
    conditions, values = _conditions(rows, "t")
    statement = f"SELECT {_listed(rows, 't')} FROM {_table(rows)} t WHERE {conditions}"
    if lock and connection.features.has_select_for_update:
        statement += f" ORDER BY t.id {lock.value}"
    with preparing_cursor(binary=True) as cursor:
        cursor.execute(statement, values)
        return _decoded(rows, cursor.fetchall())


def select_together(*wanted: Rows) -> list[list[Row]]:
    """Several tables in one statement: one round trip, and one moment with no transaction.

    The first column of each must never be null.
    """
    columns, parts = [], []
    values: list[Any] = []
    for line, rows in enumerate(wanted):
        alias = f"t{line}"
        conditions, among = _conditions(rows, alias)
        parts.append((_table(rows), alias, conditions))
        columns.append(_listed(rows, alias))
        values += among
    with preparing_cursor(binary=True) as cursor:
        cursor.execute(f"SELECT {', '.join(columns)} FROM {_side_by_side(parts)}", values)
        found: list[Row] = cursor.fetchall()
    tables, start = [], 0
    for rows in wanted:
        end = start + len(rows.names)
        tables.append(_decoded(rows, [row[start:end] for row in found if row[start] is not None]))
        start = end
    return tables


def plain_rows(queryset: models.QuerySet[Any, Any]) -> list[Row]:
    """Of a `values_list` of numbers and texts, in half the time when there are thousands."""
    try:
        statement = queryset.query.sql_with_params()
    except EmptyResultSet:
        return []
    with preparing_cursor(binary=True) as cursor:
        cursor.execute(*statement)
        found: list[Row] = cursor.fetchall()
    return found


@contextmanager
def snapshot() -> Iterator[None]:
    """Let several reads see one moment, without a lock that would hold up the tick."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        # `atomic` would begin IMMEDIATE, which takes SQLite's only write lock.
        with connection.cursor() as cursor:
            cursor.execute("SAVEPOINT snapshot")
            try:
                yield
            finally:
                cursor.execute("RELEASE snapshot")


def _side_by_side(parts: Sequence[tuple[str, str, str]]) -> str:
    """Joins in which no row meets another. A union would lose the columns' types."""
    if connection.vendor == "postgresql":
        # It would cost the joins below as a product, and compile a large zoo's at every run.
        first, *others = (
            f"(SELECT * FROM {table} {alias} WHERE {where}) {alias}"
            for table, alias, where in parts
        )
        return " ".join([first, *(f"FULL JOIN {each} ON false" for each in others)])
    lines = ", ".join(f"({line})" for line in range(len(parts)))
    joins = (
        f"LEFT JOIN {table} {alias} ON lines.column1 = {line} AND {where}"
        for line, (table, alias, where) in enumerate(parts)
    )
    return f"(VALUES {lines}) lines {' '.join(joins)}"


@cache
def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)


def _table(rows: Rows) -> str:
    return _quoted(rows.model._meta.db_table)


def _listed(rows: Rows, alias: str) -> str:
    return _columns(rows.model, alias, rows.left_out, *rows.names)


@cache
def _columns(model: type[models.Model], alias: str, left_out: Sequence[str], *names: str) -> str:
    columns = [f"{alias}.{connection.ops.quote_name(name)}" for name in names]
    for at in _json_columns(model, left_out, *names):
        columns[at] = f"CAST({columns[at]} AS text)"
    for name in left_out:
        columns[names.index(name)] = "NULL"
    return ", ".join(columns)


def _conditions(rows: Rows, alias: str) -> tuple[str, list[Any]]:
    conditions, values = [], []
    for name, among in rows.among.items():
        column = f"{alias}.{_quoted(name)}"
        # PostgreSQL takes an array for ten values, and would plan a list of one at every run.
        if len(among) != 1 and connection.vendor == "postgresql":
            conditions.append(f"{column} = ANY(%s)")
            values.append(as_array(among))
        else:
            conditions.append(f"{column} IN ({', '.join(['%s'] * len(among)) or 'NULL'})")
            values += among
    return " AND ".join(conditions), values


def _decoded(rows: Rows, found: list[Row]) -> list[Row]:
    """One call to the JSON parser for a whole column. Python sorts wide rows faster than SQL."""
    found.sort(key=itemgetter(*map(rows.names.index, rows.order or rows.names[:1])))
    encoded = _json_columns(rows.model, rows.left_out, *rows.names)
    if not encoded or not found:
        return found
    columns = list(zip(*found, strict=True))
    for at in encoded:
        columns[at] = from_json(f"[{','.join(columns[at])}]")
    return list(zip(*columns, strict=True))


@cache
def _json_columns(model: type[models.Model], left_out: Sequence[str], *names: str) -> list[int]:
    return [
        at
        for at, name in enumerate(names)
        if isinstance(model._meta.get_field(name), models.JSONField) and name not in left_out
    ]
