"""What each line of the journal is about, and which lines are routine."""

from collections.abc import Iterable
from typing import NamedTuple

from apps.cities.rules.messages import CityNews
from apps.conservation.rules.messages import ProgrammeEvent
from apps.contracts.rules.messages import ContractEvent
from apps.core.rules.text import Message, gettext_noop
from apps.expeditions.rules.messages import ExpeditionEvent
from apps.prestige.rules.messages import PrestigeEvent
from apps.standing_orders.rules.messages import StandingOrderEvent
from apps.trade.rules.ad_messages import AdEvent
from apps.trade.rules.messages import LotEvent, TradeEvent
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.messages import BIRTHS, JournalCode, ZooEvent


class Topic(Message):
    HIGHLIGHTS = gettext_noop("Highlights")
    BIRTHS = gettext_noop("Births")
    DANGERS = gettext_noop("Dangers")
    TRADE = gettext_noop("Trade")
    KEEPERS = gettext_noop("Keepers")
    CITIES = gettext_noop("Cities")
    RANGER = gettext_noop("Ranger")
    MISSIONS = gettext_noop("Missions")
    ZOO = gettext_noop("Zoo")

    @property
    def key(self) -> str:
        """Its name in addresses and in the API."""
        return self.name.lower()


TOPICS = {topic.key: topic for topic in Topic}

_NURSERY = ZooEvent.BIRTH_WAITS, ZooEvent.GROWN
_CHORES = *StandingOrderEvent, TradeEvent.SOLD_BY_ORDER
# A code belongs to the last topic that lists it, or else to `ZOO`.
_LISTED: dict[Topic, tuple[JournalCode, ...]] = {
    Topic.BIRTHS: (*BIRTHS, *_NURSERY),
    Topic.DANGERS: (ZooEvent.IN_DANGER, ZooEvent.DIED),
    Topic.TRADE: (*TradeEvent, *LotEvent, *AdEvent, ZooEvent.SETTLED),
    Topic.KEEPERS: _CHORES,
    Topic.CITIES: tuple(CityNews),
    Topic.RANGER: tuple(ExpeditionEvent),
    Topic.MISSIONS: (*ContractEvent, *ProgrammeEvent, *PrestigeEvent),
}
_TOPIC_OF = {code.name: topic for topic, codes in _LISTED.items() for code in codes}
_ROUTINE = {
    code.name
    for code in (
        *(ZooEvent.BORN, ZooEvent.BORN_FOR_SALE, *_NURSERY, *_CHORES),
        *(TradeEvent.DELIVERY_COMPLETE, ZooEvent.SETTLED),
        *(CityNews.CITY_EVENT, CityNews.CITY_STRIKE, CityNews.CITY_REBUILT),
    )
}
_TICKS_A_GROUP = 10 * TICKS_A_DAY
_SMALLEST_GROUP = 3


class Codes(NamedTuple):
    """Those that are `listed`, or else all but those."""

    listed: list[str]
    all_but: bool = False


class Heading(NamedTuple):
    id: int
    tick: int
    code: str


def topic_of(code: str) -> Topic:
    return _TOPIC_OF.get(code, Topic.ZOO)


def codes_of(topic: Topic) -> Codes:
    if topic is Topic.HIGHLIGHTS:
        return Codes(sorted(_ROUTINE), all_but=True)
    if topic is Topic.ZOO:
        return Codes(list(_TOPIC_OF), all_but=True)
    return Codes([code for code, its in _TOPIC_OF.items() if its is topic])


def grouped(newest_first: Iterable[Heading]) -> list[list[Heading]]:
    """A topic's routine of ten game days is one group, where its newest line was.

    Every other line is a group of one.
    """
    groups: dict[object, list[Heading]] = {}
    for line in newest_first:
        period = topic_of(line.code), line.tick // _TICKS_A_GROUP
        groups.setdefault(period if line.code in _ROUTINE else line.id, []).append(line)
    large = [lines for lines in groups.values() if len(lines) >= _SMALLEST_GROUP]
    alone = [[line] for lines in groups.values() if len(lines) < _SMALLEST_GROUP for line in lines]
    return sorted([*large, *alone], reverse=True)
