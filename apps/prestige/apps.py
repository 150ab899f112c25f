from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.notifications.rules.kinds import Kind, register_notifications
from apps.prestige.rules.content import Rank
from apps.prestige.rules.messages import PrestigeEvent


class PrestigeConfig(AppConfig):
    name = "apps.prestige"
    verbose_name = _("Prestige")

    def ready(self) -> None:
        # It imports models.
        from apps.content.wording import register_names

        register_names(title=Rank)
        register_notifications(Kind.MISSIONS, PrestigeEvent.RANK_REACHED)
