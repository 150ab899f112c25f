"""The help on trade between players."""

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.handbook.topic import Topic
from apps.trade.rules.content import PlayerTradeTuning
from apps.wording.formats import money, real_time


def between_players(content: Catalogue) -> Topic:
    tuning = content.one(PlayerTradeTuning)
    lines = [
        _("Friends and clubmates trade at any distance. The trip is longer, and pays a toll."),
        _("You gain when you sell to a player above the reference price, or buy from one below."),
        _("Over {time}, you may gain as much as your visitors paid, plus {allowance}.").format(
            time=real_time(tuning.gains_ticks), allowance=money(tuning.gains_allowance)
        ),
        _("Trade at the reference price, and trade with bots, have no limit."),
    ]
    return Topic("between-players", _("Trading with players"), lines)
