from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.notifications.rules.kinds import Kind, register_notifications
from apps.wording.messages import register_parameter, say
from apps.zoo.rules import checks
from apps.zoo.rules.breeding import Obstacle
from apps.zoo.rules.content import BuildingKind, Danger, Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.messages import NOTABLE_BIRTHS, ZooEvent


class ZooConfig(AppConfig):
    name = "apps.zoo"
    verbose_name = _("Zoos")

    def ready(self) -> None:
        # It imports models.
        from apps.content.wording import register_names

        register_parameter("obstacle", lambda _, name, __: say(Obstacle[name]))
        register_notifications(Kind.DANGER, ZooEvent.IN_DANGER, ZooEvent.DIED)
        register_notifications(Kind.RARE_BIRTH, *NOTABLE_BIRTHS)
        register_checks(
            checks.building_levels,
            checks.absence_promise,
            checks.playable_start,
            checks.needs_can_be_met,
        )
        register_names(
            building=BuildingKind,
            cause=Danger,
            species=Species,
            other=Species,
            decoration=DecorationKind,
        )
