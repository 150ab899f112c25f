import gc

from django.apps import AppConfig
from django.conf import settings

from apps.core.translations import compile_stale

# A batch of zoos makes some 50,000 short-lived objects. At Python's default of 700, looking for
# cycles among them takes a sixth of the tick.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


class CoreConfig(AppConfig):
    name = "apps.core"

    def ready(self) -> None:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        for folder in settings.LOCALE_PATHS:
            compile_stale(folder)
