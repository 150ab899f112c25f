import sqlite3
from contextlib import closing

import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connection


@pytest.fixture
def sqlite_file(transactional_db):
    """The tests' database, emptied, and put back afterwards."""
    if connection.vendor != "sqlite":
        pytest.skip("the dump is SQLite's; the backup of the same world is opened here")
    connection.ensure_connection()
    with (
        closing(sqlite3.connect(":memory:")) as before,
        closing(sqlite3.connect(":memory:")) as empty,
    ):
        connection.connection.backup(before)
        empty.backup(connection.connection)
        yield connection.connection
        connection.ensure_connection()
        before.backup(connection.connection)
    ContentType.objects.clear_cache()
