from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.bots.rules.content import check_some_strategy
from apps.content.registry import register_checks


class BotsConfig(AppConfig):
    name = "apps.bots"
    verbose_name = _("Bots")

    def ready(self) -> None:
        register_checks(check_some_strategy)
