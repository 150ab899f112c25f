from django.apps import AppConfig
from django.conf import settings

from apps.core.translations import compile_stale


class CoreConfig(AppConfig):
    name = "apps.core"

    def ready(self) -> None:
        for folder in settings.LOCALE_PATHS:
            compile_stale(folder)
