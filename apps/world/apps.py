from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.world.rules import checks


class WorldConfig(AppConfig):
    name = "apps.world"
    verbose_name = _("World")

    def ready(self) -> None:
        register_checks(checks.promised_sites, checks.some_climate)
