"""Querysets that are built and compiled once: doing so takes longer than running most of them.

That is worth leaning on Django's private compiler, which no other module does.
"""

import json
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, wraps
from typing import Any, Generic, TypeVar, TypeVarTuple

from django.db import connection
from django.db.models import BigIntegerField, Expression, FloatField, QuerySet, TextField
from django.db.models.query import FlatValuesListIterable, ValuesListIterable

from apps.core.cursors import as_array, preparing_cursor

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")

_FIELDS = {int: BigIntegerField, float: FloatField, str: TextField, list: BigIntegerField}


def prepared(
    build: Callable[[*Arguments], QuerySet[Any, Row]],
) -> Callable[[*Arguments], list[Row]]:
    """Turns a function that builds a queryset into one that returns its rows.

    Its arguments are numbers that fit a column, texts, and lists of ids. It is called once, with
    expressions in their place, so it may filter and calculate with them but not look at them.
    """

    @cache
    def compiled(*kinds: type) -> _Compiled[Row]:
        stand_ins: Any = [_Argument(at, kind) for at, kind in enumerate(kinds)]
        return _Compiled(build(*stand_ins))

    @wraps(build)
    def run(*arguments: *Arguments) -> list[Row]:
        return compiled(*map(type, arguments)).rows(arguments)

    return run


class _Argument(Expression):
    """In a queryset, and then among its parameters."""

    def __init__(self, position: int, kind: type) -> None:
        super().__init__(_FIELDS[kind]())
        self.position, self.kind = position, kind

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        if self.kind is not list:
            return f"CAST(%s AS {self.output_field.cast_db_type(connection)})", [self]
        if connection.vendor == "postgresql":
            return "(SELECT unnest(%s::bigint[]))", [self]
        return "(SELECT value FROM json_each(%s))", [self]


class _Compiled(Generic[Row]):
    def __init__(self, queryset: QuerySet[Any, Row]) -> None:
        self._queryset = queryset
        self._compiler: Any = queryset.query.get_compiler(connection.alias)
        sql, parameters = self._compiler.as_sql()
        self._sql = sql.replace("%%", "%%%%") % tuple(map(_written, parameters))
        columns = [column for column, *_ in self._compiler.select[: self._compiler.col_count]]
        converters = self._compiler.get_converters(columns)
        self._compiler.get_converters = lambda columns: converters
        self._shape = None if converters else queryset._iterable_class

    def rows(self, arguments: Sequence[object]) -> list[Row]:
        with preparing_cursor(binary=self._shape is ValuesListIterable) as cursor:
            cursor.execute(self._sql, {f"a{at}": _bound(each) for at, each in enumerate(arguments)})
            found: list[Any] = cursor.fetchall()
        if self._shape is ValuesListIterable or not found:
            return found
        if self._shape is FlatValuesListIterable:
            return [value for value, *_ in found]
        # Django still shapes the rows, as if its compiler had just fetched them.
        compiler = copy(self._compiler)
        compiler.execute_sql = lambda *args, **kwargs: [found]
        queryset: Any = self._queryset.all()
        queryset.query.get_compiler = lambda *args, **kwargs: compiler
        return list(queryset)


def _written(parameter: object) -> str:
    """A constant goes into the statement, so that one plan can use partial indexes."""
    if isinstance(parameter, _Argument):
        return f"%(a{parameter.position})s"
    connection.ensure_connection()
    return connection.schema_editor().quote_value(parameter).replace("%", "%%")


def _bound(argument: object) -> Any:
    if not isinstance(argument, list):
        return argument
    return as_array(argument) if connection.vendor == "postgresql" else json.dumps(argument)
