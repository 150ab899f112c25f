import logging
from pathlib import Path

from django.apps import AppConfig
from django.core import checks
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from apps.security.checks import check_production
from apps.security.logs import DiscreetRecord
from builazoo.home import make_private


class SecurityConfig(AppConfig):
    name = "apps.security"

    def ready(self) -> None:
        checks.register(check_production, checks.Tags.security, deploy=True)
        logging.setLogRecordFactory(DiscreetRecord)
        connection_created.connect(_make_sqlite_private)


def _make_sqlite_private(connection: BaseDatabaseWrapper, **_: object) -> None:
    if connection.vendor == "sqlite":
        for suffix in ("", "-wal", "-shm"):
            make_private(Path(f"{connection.settings_dict['NAME']}{suffix}"))
