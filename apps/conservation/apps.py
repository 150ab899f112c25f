from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.conservation.rules.messages import ProgrammeEvent
from apps.notifications.rules.kinds import Kind, register_notifications


class ConservationConfig(AppConfig):
    name = "apps.conservation"
    verbose_name = _("Conservation programmes")

    def ready(self) -> None:
        register_notifications(
            Kind.MISSIONS, ProgrammeEvent.PROGRAMME_PAID, ProgrammeEvent.PROGRAMME_OVER
        )
