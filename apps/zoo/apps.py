from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.wording.messages import register_parameter, say
from apps.zoo.rules import checks
from apps.zoo.rules.breeding import Obstacle
from apps.zoo.rules.content import BuildingKind, Danger, Species
from apps.zoo.rules.habitats.content import DecorationKind


class ZooConfig(AppConfig):
    name = "apps.zoo"
    verbose_name = _("Zoos")

    def ready(self) -> None:
        # It imports models.
        from apps.content.wording import register_names

        register_parameter("obstacle", lambda _, name, __: say(Obstacle[name]))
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
