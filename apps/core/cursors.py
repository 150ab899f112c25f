"""The cursor of the hot paths, whose statements PostgreSQL plans once for each connection."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.postgresql.base import ServerBindingCursor
from django.db.backends.utils import CursorWrapper
from psycopg.pq import Format
from pydantic_core import to_json


def preparing_cursor(binary: bool = False) -> CursorWrapper:
    """Django's own writes values into the SQL, so that no statement comes twice.

    Numbers are read faster in `binary`, but a JSON column must then be cast to text.
    """
    database = connections[DEFAULT_DB_ALIAS]
    wrapper = database.cursor()
    if database.vendor == "postgresql":
        wrapper.cursor = ServerBindingCursor(database.connection)  # type: ignore[call-arg]
        wrapper.cursor.format = Format.BINARY if binary else Format.TEXT
    return wrapper


@contextmanager
def not_waiting() -> Iterator[None]:
    """PostgreSQL runs the updates sent inside while Python goes on. Errors are raised at the end.

    Use it in a transaction, and not for statements whose count of rows matters.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "postgresql":
        yield
        return
    with database.wrap_database_errors, database.connection.pipeline():
        yield


def as_array(values: Sequence[int | str]) -> str:
    """Ids or keys as PostgreSQL's text. psycopg would adapt each, and vary the list's type."""
    return f"{{{to_json(values).decode()[1:-1]}}}"
