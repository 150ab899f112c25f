from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.game.rules.messages import GameEvent
from apps.notifications.rules.kinds import Kind, register_notifications


class GameConfig(AppConfig):
    name = "apps.game"
    verbose_name = _("Game")

    def ready(self) -> None:
        register_notifications(Kind.OPERATORS, GameEvent.ANNOUNCEMENT, GameEvent.SAVE_IMPORTED)
