"""What a bot would decide in a `Sandbox`, and bots in a stored world."""

from apps.bots.models import Bot
from apps.bots.rules import deciding, laying_out
from apps.bots.rules.content import Strategy
from apps.bots.rules.moves import MoveKind
from apps.bots.rules.outlook import LotInView, Outlook
from apps.content.queries import live_content
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.trade.rules.prices import References
from apps.zoo.rules import construction, land, placement
from apps.zoo.rules.habitats import arranging, decorating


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


_PLANS = {
    MoveKind.BUILD: construction.plan_build,
    MoveKind.BUY_CELL: land.plan_cell_purchase,
    MoveKind.CHANGE_BIOME: land.plan_biome_change,
    MoveKind.CHANGE_TEMPERATURE: land.plan_temperature_change,
    MoveKind.DECORATE: decorating.plan_decoration,
    MoveKind.PLACE: placement.plan_placement,
    MoveKind.REARRANGE: arranging.plan_rearrangement,
    MoveKind.REMOVE_DECORATION: decorating.plan_removal,
    MoveKind.UNLOCK_DECORATION: decorating.plan_unlocking,
    MoveKind.UPGRADE: construction.plan_upgrade,
}


def works_in(box, **outlook):
    """Makes a bot's works on its layout until it has none left, and yields each once it is made."""
    while move := next(laying_out.works(outlook_of(box, **outlook)), None):
        for step in (move, *move.then):
            box.act(_PLANS[step.do], *step.args)
        yield move
