"""Bots play as players do: on the live content, whatever release the tick has pinned."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from apps.bots.models import Bot
from apps.bots.operations import look_at_lots, take_turn
from apps.bots.queries import bots_due, ids_of_bots_due, looks_due, lots_to_look_at
from apps.bots.rules.bot_batches import Trader, batches_of_traders
from apps.bots.rules.deciding import is_ruined
from apps.content.queries import live_content
from apps.core.rules.batches import independent_batches
from apps.game.operations.batches import TURN_COST, batch_size
from apps.game.operations.bot_zoos import replace_if_ruined
from apps.game.operations.incidents import set_aside_on_failure
from apps.game.operations.phases.base import Tick
from apps.trade.models import Lot
from apps.trade.queries.prices import references
from apps.world.queries import the_world
from apps.world.rules.view import view_km

# A look at new lots is a small part of a turn.
_LOOK_COST = TURN_COST // 5


def divide(tick: Tick) -> list[list[int]]:
    """Bots that could affect each other share a batch, where they play in order."""
    bot_ids, size = ids_of_bots_due(tick.number), batch_size(TURN_COST)
    if len(bot_ids) <= size:
        return [bot_ids] if bot_ids else []
    due, content = bots_due(tick.number, bot_ids), live_content()
    bidders = defaultdict(list)
    bid_on = Lot.objects.filter(seller__bot__next_turn__lte=tick.number, leader__isnull=False)
    for seller_id, leader_id in bid_on.values_list("seller", "leader"):
        bidders[seller_id].append(leader_id)
    traders = [
        Trader(bot.pk, bot.zoo.site.spot, view_km(content, bot.zoo.map_level), bidders[bot.pk])
        for bot in due
    ]
    return batches_of_traders(traders, size)


def take_turns(tick: Tick, bot_ids: Sequence[int]) -> None:
    content, world = live_content(), the_world()
    prices = references(content)
    for bot in bots_due(tick.number, list(bot_ids)):
        tick.lease.keep()
        with set_aside_on_failure(Bot, bot.pk, tick.number):
            outlook = take_turn(bot, prices, world)
            if outlook and is_ruined(outlook.estate, content):
                replace_if_ruined(bot, tick.number)


def divide_looks(tick: Tick) -> list[list[tuple[int, list[int]]]]:
    """Each bot with the lots that it looks at. Those that look at one seller's share a batch."""
    looks = looks_due(live_content(), tick.number)
    touching = {bot: [bot, *(zoo for lot in lots for zoo in lot.parties)] for bot, lots in looks}
    lot_ids = {bot: [lot.id for lot in lots] for bot, lots in looks}
    batches = independent_batches(batch_size(_LOOK_COST), touching)
    return [[(bot, lot_ids[bot]) for bot in batch] for batch in batches]


def show_new_lots(tick: Tick, looks: Sequence[Any]) -> None:
    world, prices = the_world(), references(live_content())
    for bot, notices in lots_to_look_at(prices.content, dict(looks)):
        tick.lease.keep()
        with set_aside_on_failure(Bot, bot.pk, tick.number):
            look_at_lots(bot, prices, world, notices)
