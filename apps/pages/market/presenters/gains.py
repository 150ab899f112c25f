"""The limit on gains between players, as the market's screens explain it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.pages.context import PageContext
from apps.pages.parts import Fact
from apps.trade.rules.content import PlayerTradeTuning
from apps.trade.rules.gains import Gains
from apps.wording.formats import money, real_time


@dataclass(frozen=True)
class GainsLimit:
    left: int
    window: str
    facts: list[Fact]


def gains_limit(player: PageContext, gains: Gains) -> GainsLimit:
    window = real_time(player.content.one(PlayerTradeTuning).gains_ticks)
    facts = [
        Fact(_("Your takings in {time}").format(time=window), money(gains.earned)),
        Fact(_("Allowance"), money(gains.allowance)),
        Fact(_("Gained from players"), money(gains.gained)),
        Fact(_("Held by standing bids"), money(gains.pending)),
    ]
    return GainsLimit(gains.left, window, facts)
