"""What a tick does. A phase may be run again after a crash, and does nothing twice."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import F, QuerySet

from apps.accounts.operations import forget_old_receipts
from apps.bots.models import Bot
from apps.bots.operations import look_at_lots, take_turn
from apps.bots.queries import bots_due, new_lots_by_bot
from apps.bots.rules.deciding import is_ruined
from apps.cities.operations.dealings import credit_visitors
from apps.cities.operations.events import let_cities_live
from apps.cities.queries import Catchment, whole_catchment
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.game.operations.incidents import OUTAGES, set_aside_on_failure
from apps.game.operations.neighbours import (
    fill_in_neighbours,
    replace_if_ruined,
    short_of_neighbours,
)
from apps.game.rules import coverage
from apps.shops.operations import clear_expired_stocks
from apps.trade.models import Delivery
from apps.trade.operations.deliveries import deliver, dispatch_trucks
from apps.trade.operations.selling import list_newborns
from apps.trade.operations.settlement import move_reference_prices
from apps.trade.queries.lots import zoos_with_unlisted_babies
from apps.trade.queries.prices import references
from apps.trade.queries.roads import deliveries_due, zoos_with_lots_to_fetch
from apps.world.operations.lease import Lease
from apps.world.queries import the_world
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.geometry import Spot
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.operations import hours
from apps.zoo.operations.store import editing
from apps.zoo.rules import routine

BATCH_SIZE = 500


@dataclass(frozen=True)
class Tick:
    number: int
    content: Catalogue
    seed: int
    lease: Lease
    pause_seconds: float = 0

    @cached_property
    def sky(self) -> Sky:
        return Sky(self.content, self.seed, self.number)

    @cached_property
    def catchment(self) -> Catchment:
        return whole_catchment(self.sky)

    def daily_share(self) -> QuerySet[Zoo]:
        """The zoos whose turn it is for what happens once a game day."""
        return Zoo.objects.alias(hour=(F("serial") + self.number) % TICKS_A_DAY).filter(hour=0)


def run_zoos(tick: Tick) -> None:
    crowds = tick.catchment.crowds()
    spots = {zoo.id: Spot(zoo.x, zoo.y) for zoo in tick.catchment.zoos}

    def breeding_chance(zoo_id: int) -> float:
        # A zoo founded since the tick began has no pair yet.
        return tick.sky.breeding_chance_at(spots[zoo_id]) if zoo_id in spots else 0

    def run(zoo_ids: list[int]) -> None:
        hours.run_hour(zoo_ids, tick.number, tick.content, crowds, breeding_chance)

    waiting = hours.zoos_awaiting(tick.number)
    for start in range(0, len(waiting), BATCH_SIZE):
        if start:
            time.sleep(tick.pause_seconds)
        tick.lease.keep()
        batch = waiting[start : start + BATCH_SIZE]
        try:
            run(batch)
        except OUTAGES:
            raise
        except Exception:
            for zoo_id in batch:
                tick.lease.keep()
                with set_aside_on_failure(Zoo, zoo_id, tick.number):
                    run([zoo_id])


def befriend_cities(tick: Tick) -> None:
    zoo_ids = list(tick.daily_share().filter(**hours.RUNNING).values_list("pk", flat=True))
    flows = tick.catchment.flows_to(zoo_ids) if zoo_ids else {}
    for start in range(0, len(zoo_ids), BATCH_SIZE):
        tick.lease.keep()
        batch = {zoo_id: flows[zoo_id] for zoo_id in zoo_ids[start : start + BATCH_SIZE]}
        credit_visitors(tick.content, batch, tick.number)


def run_cities(tick: Tick) -> None:
    let_cities_live(tick.sky, (town.city for town in tick.catchment.towns))


def unload_trucks(tick: Tick) -> None:
    for delivery in deliveries_due(tick.number):
        tick.lease.keep()
        with set_aside_on_failure(Delivery, delivery.pk, tick.number):
            deliver(delivery, tick.number)


def fetch_won_lots(tick: Tick) -> None:
    for zoo_id in zoos_with_lots_to_fetch():
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo_id, tick.number):
            dispatch_trucks(zoo_id, tick.number)


def run_market(tick: Tick) -> None:
    for zoo_id in zoos_with_unlisted_babies():
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo_id, tick.number):
            list_newborns(zoo_id, tick.number)
    if tick.number % TICKS_A_DAY == 0:
        move_reference_prices(tick.content, tick.number)


def run_bots(tick: Tick) -> None:
    """Bots play as players do: on the live content, whatever release the tick has pinned."""
    content, world = live_content(), the_world()
    prices = references(content)
    due = bots_due(tick.number)
    for bot in due:
        tick.lease.keep()
        with set_aside_on_failure(Bot, bot.pk, tick.number):
            outlook = take_turn(bot, prices, world)
            if outlook and is_ruined(outlook.estate, content):
                replace_if_ruined(bot, tick.number)
    for bot, notices in new_lots_by_bot(content, world):
        if bot not in due:
            tick.lease.keep()
            with set_aside_on_failure(Bot, bot.pk, tick.number):
                look_at_lots(bot, prices, world, notices)


def keep_players_company(tick: Tick) -> None:
    """Neighbours go on holiday, so each player's are counted again once a game day."""
    players = tick.daily_share().filter(owner__isnull=False, **hours.RUNNING)
    in_order = list(players.select_related("site").order_by("serial"))
    for zoo in short_of_neighbours(in_order, tick.content):
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo.pk, tick.number):
            fill_in_neighbours(zoo, tick.content)


def share_research(tick: Tick) -> None:
    """Each zoo looks at its neighbours once a game day, at an hour of its own."""
    rows = list(
        Zoo.objects.order_by("serial").values_list(
            "serial", "id", "site__x", "site__y", "research_level", "covered_zoos", "unlocked_level"
        )
    )
    looking = [at for at, row in enumerate(rows) if (row[0] + tick.number) % TICKS_A_DAY == 0]
    centres = [coverage.Centre(*row[1:]) for row in rows]
    for zoo_id, level in coverage.new_unlocks(centres, looking):
        tick.lease.keep()
        with (
            set_aside_on_failure(Zoo, zoo_id, tick.number),
            editing(zoo_id, tick=tick.number) as edit,
        ):
            routine.unlock(edit.estates[zoo_id], level)


def tidy_up(tick: Tick) -> None:
    if tick.number % TICKS_A_DAY == 0:
        forget_old_receipts()
        clear_expired_stocks()


# A tick cut short stores the name of its phase: do not rename one.
PHASES: dict[str, Callable[[Tick], None]] = {
    "zoos": run_zoos,
    "relations": befriend_cities,
    "cities": run_cities,
    "deliveries": unload_trucks,
    "pickups": fetch_won_lots,
    "market": run_market,
    "bots": run_bots,
    "neighbours": keep_players_company,
    "research": share_research,
    "tidying": tidy_up,
}
