from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from apps.content.registry import register_checks
from apps.notifications.rules.kinds import Kind, register_notifications
from apps.trade.rules import checks
from apps.trade.rules.ad_messages import AdEvent
from apps.trade.rules.messages import LotEvent, TradeEvent


class TradeConfig(AppConfig):
    name = "apps.trade"
    verbose_name = _("Trade")

    def ready(self) -> None:
        register_checks(
            checks.no_resale_profit, checks.references_stay_above_labs, checks.newcomers_are_served
        )
        register_notifications(Kind.OUTBID, LotEvent.OUTBID)
        register_notifications(Kind.LOT_TO_ANSWER, LotEvent.ANSWER_AWAITED)
        register_notifications(
            Kind.TRADE,
            *(LotEvent.LOT_SOLD, LotEvent.LOT_WON, LotEvent.BID_REFUSED, LotEvent.BID_RETRACTED),
            *(LotEvent.LOT_CANCELLED, LotEvent.BID_CANCELLED, LotEvent.SALE_OVER_LIMIT),
            *(LotEvent.LOT_UNSOLD, TradeEvent.DELIVERY_WAITS),
            *(AdEvent.AD_FILLED, AdEvent.AD_EXPIRED),
        )
