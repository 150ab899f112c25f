"""Whether a zoo may start over, once the market is counted."""

from dataclasses import replace

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.game.rules.messages import GameRefusal
from apps.game.rules.starting_over import FreshStart, plan_fresh_start
from apps.trade.queries.ads import held_by_ads
from apps.trade.queries.lots import live_lots_of, lots_led_by
from apps.trade.rules.messages import LotRefusal
from apps.zoo.rules.state import Estate


def fresh_start(estate: Estate, content: Catalogue, tick: int) -> FreshStart:
    """Its ads will be cancelled, so their money counts."""
    zoo = replace(estate.zoo, coins=estate.zoo.coins + held_by_ads(estate.zoo.id).coins)
    plan = plan_fresh_start(replace(estate, zoo=zoo), content, tick)
    if lots_led_by(estate.zoo.id).exists():
        raise Refusal(GameRefusal.BIDS_STANDING)
    if live_lots_of(estate.zoo.id).filter(leader__isnull=False).exists():
        raise Refusal(LotRefusal.BID_STANDS)
    return plan
