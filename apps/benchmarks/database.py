import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote, urlencode

from django.db import connection


@contextmanager
def scratch_database() -> Iterator[str]:
    """The URL of a new database on the configured server, dropped after use. "" on SQLite."""
    if connection.vendor != "postgresql":
        yield ""
        return
    name, configured = f"builazoo_scratch_{secrets.token_hex(4)}", connection.settings_dict
    user, password, host = (
        quote(configured[key] or "", "") for key in ("USER", "PASSWORD", "HOST")
    )
    port = f":{configured['PORT']}" if configured["PORT"] else ""
    # That one is psycopg's, which libpq would refuse. The settings add it again.
    options = {k: v for k, v in configured["OPTIONS"].items() if k != "prepare_threshold"}
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
    try:
        yield f"postgres://{user}:{password}@{host}{port}/{name}?{urlencode(options)}"
    finally:
        with connection.cursor() as cursor:
            cursor.execute(f"DROP DATABASE {name} WITH (FORCE)")
