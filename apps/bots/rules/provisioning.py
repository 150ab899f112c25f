"""Buying food in a city, where a ration costs less than from the purse."""

from collections.abc import Iterator

from apps.bots.rules.content import BotTuning
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.cities.rules.content import CityTuning
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import feeding
from apps.zoo.rules.state import Estate
from apps.zoo.rules.tuning import CareTuning


def runs_short(estate: Estate, content: Catalogue) -> bool:
    """Before its next turn. It takes no trouble over a bill that is pocket money."""
    zoo, tuning = estate.zoo, content.one(BotTuning)
    eaten = feeding.rations_a_day(estate, content) / TICKS_A_DAY
    if eaten * content.one(CareTuning).ration_price <= zoo.hourly_takings * tuning.pocket_money:
        return False
    return zoo.food_stock < eaten * tuning.turn_ticks * zoo.research_level


def purchases(outlook: Outlook) -> Iterator[Move]:
    """Enough for as long as it would save up, out of half its purse."""
    estate, content, market = outlook.estate, outlook.content, outlook.market
    if market and runs_short(estate, content):
        wanted = feeding.rations_a_day(estate, content) / TICKS_A_DAY * outlook.tuning.saving_ticks
        room = content.one(CityTuning).most_rations - estate.zoo.food_stock
        if rations := round_down(min(wanted, room, estate.zoo.coins / 2 / market.ration_price)):
            yield Move(MoveKind.BUY_FOOD, (market.city_id, rations))
