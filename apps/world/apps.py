from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.world.rules import checks
from apps.world.rules.content import Biome


class WorldConfig(AppConfig):
    name = "apps.world"
    verbose_name = _("World")

    def ready(self) -> None:
        # It imports models.
        from apps.content.wording import register_names

        register_checks(checks.promised_sites, checks.some_climate)
        register_names(biome=Biome)
