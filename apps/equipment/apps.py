from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.equipment.rules.content import Consumable, Element, Status


class EquipmentConfig(AppConfig):
    name = "apps.equipment"
    verbose_name = _("Equipment")

    def ready(self) -> None:
        # It imports models.
        from apps.content.wording import register_names

        register_names(consumable=Consumable, element=Element, status=Status)
