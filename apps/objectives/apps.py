from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.objectives.rules.chain import Objective


class ObjectivesConfig(AppConfig):
    name = "apps.objectives"
    verbose_name = _("Objectives")

    def ready(self) -> None:
        # It imports models.
        from apps.content.wording import register_names

        register_names(objective=Objective)
