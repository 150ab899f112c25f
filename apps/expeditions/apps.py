from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.expeditions.rules import checks
from apps.expeditions.rules.content import Skill, ZoneKind


class ExpeditionsConfig(AppConfig):
    name = "apps.expeditions"
    verbose_name = _("Expeditions")

    def ready(self) -> None:
        # It imports models.
        from apps.content.wording import register_names

        register_checks(checks.zones_can_be_made, checks.stamina_suffices)
        register_names(skill=Skill, zone=ZoneKind)
