"""The help on wanted ads."""

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.handbook.topic import Topic
from apps.trade.rules.ad_content import AdTuning
from apps.trade.rules.content import AuctionTuning
from apps.wording.formats import figure, percent, real_time


def ads(content: Catalogue) -> Topic:
    tuning = content.one(AdTuning)
    lines = [
        _("When nobody lists the animal that you need, name it and a price in the market."),
        _("The price waits in escrow. It comes back if you cancel, or after {time}.").format(
            time=real_time(tuning.ad_ticks)
        ),
        _("The first zoo to offer a matching animal is paid, less a fee of {share}.").format(
            share=percent(content.one(AuctionTuning).seller_fee)
        ),
        _("Bots breed for a fairly priced ad that stays open. Ads open at once: {count}.").format(
            count=figure(tuning.most_ads)
        ),
        _("A bot that cannot keep the species fetches one from a lab, if your ad pays for it."),
    ]
    return Topic("wanted", _("Wanted ads"), lines)
