from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.zoo.rules import checks


class ZooConfig(AppConfig):
    name = "apps.zoo"
    verbose_name = _("Zoos")

    def ready(self) -> None:
        register_checks(checks.building_levels, checks.absence_promise, checks.playable_start)
