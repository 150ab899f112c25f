"""The soak's own connections to its scratch database, which are never cut."""

from typing import Any

import psycopg
from psycopg.rows import namedtuple_row

_NAME = "builazoo soak"

Database = psycopg.Connection[Any]


def connect(url: str) -> Database:
    return psycopg.connect(url, autocommit=True, application_name=_NAME, row_factory=namedtuple_row)


def value(database: Database, query: str) -> Any:
    [(found,)] = database.execute(query)
    return found


def cut_the_games_connections(database: Database) -> None:
    database.execute(
        """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND backend_type = 'client backend'
        AND application_name <> %s""",
        [_NAME],
    )
