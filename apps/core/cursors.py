"""The cursor of the hot paths, whose statements PostgreSQL plans once for each connection."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import connection
from django.db.backends.postgresql.base import ServerBindingCursor  # type: ignore[attr-defined]
from django.db.backends.utils import CursorWrapper
from psycopg.pq import Format
from pydantic_core import to_json


@contextmanager
def preparing_cursor(binary: bool = False) -> Iterator[CursorWrapper]:
    """Django's own writes values into the SQL, so that no statement comes twice.

    Numbers are read faster in `binary`, but a JSON column must then be cast to text.
    """
    with connection.cursor() as wrapper:
        if connection.vendor == "postgresql":
            wrapper.cursor = ServerBindingCursor(connection.connection)
            wrapper.cursor.format = Format.BINARY if binary else Format.TEXT
        yield wrapper


def as_array(values: Sequence[int | str]) -> str:
    """Ids or keys as PostgreSQL's text. psycopg would adapt each, and vary the list's type."""
    return f"{{{to_json(values).decode()[1:-1]}}}"
