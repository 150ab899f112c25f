from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.notifications.rules.kinds import Kind, register_notifications
from apps.operators.rules.messages import OperatorEvent


class OperatorsConfig(AppConfig):
    name = "apps.operators"
    verbose_name = _("Operations")

    def ready(self) -> None:
        register_notifications(Kind.OPERATORS, *OperatorEvent)
