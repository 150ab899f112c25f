from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class LifecycleConfig(AppConfig):
    name = "apps.lifecycle"

    def ready(self) -> None:
        autodiscover_modules("lifecycle")
