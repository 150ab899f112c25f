from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.trade.rules import checks


class TradeConfig(AppConfig):
    name = "apps.trade"
    verbose_name = _("Trade")

    def ready(self) -> None:
        register_checks(
            checks.no_resale_profit, checks.references_stay_above_labs, checks.newcomers_are_served
        )
