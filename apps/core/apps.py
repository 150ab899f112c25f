import gc

from django.apps import AppConfig
from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from apps.core.translations import compile_stale

# A batch of zoos makes some 50,000 short-lived objects. At Python's default of 700, looking for
# cycles among them takes a sixth of the tick.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class CoreConfig(AppConfig):
    name = "apps.core"

    def ready(self) -> None:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        connection_created.connect(_take_json_for_granted)
        for folder in settings.LOCALE_PATHS:
            compile_stale(folder)


def _take_json_for_granted(connection: BaseDatabaseWrapper, **signal: object) -> None:
    """Django would probe SQLite in each thread, with the write lock, even inside a snapshot."""
    connection.features.supports_json_field = True
