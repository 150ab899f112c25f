from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.cities.rules.content import Campaign
from apps.cities.rules.deals import check_markets_are_cheaper
from apps.content.registry import register_checks
from apps.wording.messages import register_parameter


class CitiesConfig(AppConfig):
    name = "apps.cities"
    verbose_name = _("Cities")

    def ready(self) -> None:
        # They import models.
        from apps.cities.wording import news_parameter
        from apps.content.wording import register_names

        register_checks(check_markets_are_cheaper)
        register_names(campaign=Campaign)
        register_parameter("news", news_parameter)
