"""What a bot would decide in a `Sandbox`, and bots in a stored world."""

from apps.bots.models import Bot
from apps.bots.rules import deciding
from apps.bots.rules.content import Strategy
from apps.bots.rules.outlook import LotInView, Outlook
from apps.content.queries import live_content
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.trade.rules.prices import References


def outlook_of(box, strategy="collector", home="prairie", factors=None, **seen):
    seen = {"notices": (), "leading": ()} | seen
    prices, profile = References(box.content, factors or {}), box.content.get(Strategy, strategy)
    return Outlook(box.estate, box.content, box.zoo.clock, profile, home, prices, **seen)


def first_move(box, **outlook):
    """Its name, then its arguments."""
    move = next(deciding.moves(outlook_of(box, **outlook)), None)
    return move and (move.do.name, *move.args)


def notice(species="duck", least_bid=40, lot_id=7, **shown):
    return LotInView(lot_id, f"lot {lot_id}", species, "lab 9.9", least_bid, 10**6, **shown)


def idle_bot(near, strategy="collector"):
    """One that takes no turn, and only reacts to new lots."""
    bot = found_bot_zoo(live_content(), near.site.spot, strategy)
    Bot.objects.filter(pk=bot.pk).update(next_turn=10**6)
    return bot.zoo
