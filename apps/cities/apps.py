from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.cities.rules.dealings import check_markets_are_cheaper
from apps.content.registry import register_checks


class CitiesConfig(AppConfig):
    name = "apps.cities"
    verbose_name = _("Cities")

    def ready(self) -> None:
        register_checks(check_markets_are_cheaper)
