"""Bots play as players do: on the live content, whatever release the tick has pinned."""

from collections import defaultdict
from collections.abc import Sequence

from django.conf import settings

from apps.bots.models import Bot
from apps.bots.operations import look_at_lots, take_turn
from apps.bots.queries import bots_due, new_lots_by_bot
from apps.bots.rules.bot_batches import Trader, batches_of_groups
from apps.bots.rules.deciding import is_ruined
from apps.content.queries import live_content
from apps.game.operations.bot_zoos import replace_if_ruined
from apps.game.operations.incidents import set_aside_on_failure
from apps.game.operations.phases.base import Tick
from apps.trade.models import Lot
from apps.trade.queries.prices import references
from apps.world.queries import the_world
from apps.world.rules.view import view_km

# A bot's turn takes about as long as this many zoos' hours.
_ZOOS_A_TURN = 50


def divide(tick: Tick) -> list[list[int]]:
    """Bots that could affect each other share a batch, where they play in order."""
    due, content = bots_due(tick.number), live_content()
    size = max(1, settings.TICK_BATCH_SIZE // _ZOOS_A_TURN)
    if len(due) <= size:
        return [[bot.pk for bot in due]] if due else []
    bidders = defaultdict(list)
    bid_on = Lot.objects.filter(seller__bot__next_turn__lte=tick.number, leader__isnull=False)
    for seller_id, leader_id in bid_on.values_list("seller", "leader"):
        bidders[seller_id].append(leader_id)
    traders = [
        Trader(bot.pk, bot.zoo.site.spot, view_km(content, bot.zoo.map_level), bidders[bot.pk])
        for bot in due
    ]
    return batches_of_groups(traders, size)


def take_turns(tick: Tick, bot_ids: Sequence[int]) -> None:
    content, world = live_content(), the_world()
    prices = references(content)
    for bot in bots_due(tick.number, among=bot_ids):
        tick.lease.keep()
        with set_aside_on_failure(Bot, bot.pk, tick.number):
            outlook = take_turn(bot, prices, world)
            if outlook and is_ruined(outlook.estate, content):
                replace_if_ruined(bot, tick.number)


def show_new_lots(tick: Tick) -> None:
    content, world = live_content(), the_world()
    if shown := new_lots_by_bot(content, world):
        prices = references(content)
        for bot, notices in shown:
            tick.lease.keep()
            with set_aside_on_failure(Bot, bot.pk, tick.number):
                look_at_lots(bot, prices, world, notices)
