"""When the scripted player enlarges its ticket office."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from apps.adviser.rules.forecast import Surroundings, forecast
from apps.bots.rules import grounds
from apps.bots.rules.moves import Move
from apps.bots.rules.outlook import Outlook
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import construction
from apps.zoo.rules.content import BuildingKind, Kind

# Two real days, which take in all four seasons.
VISITS_REMEMBERED = 6


class Gate:
    """One sunny day would oversell a unit, so it goes by the crowds of its last visits."""

    def __init__(self) -> None:
        self._crowds = deque[Surroundings](maxlen=VISITS_REMEMBERED)
        self._undecided = False

    def note_visit(self, around: Surroundings) -> None:
        self._crowds.append(around)
        self._undecided = True

    def enlargements(self, outlook: Outlook) -> Iterator[Move]:
        estate, content = outlook.estate, outlook.content
        price = construction.unit_price(estate, content, Kind.TICKET_OFFICE)
        if not self._undecided or price > estate.zoo.coins:
            return
        unit = content.get(BuildingKind, Kind.TICKET_OFFICE)
        places = estate.zoo.visitor_places + unit.capacity
        larger = replace(estate, zoo=replace(estate.zoo, visitor_places=places))
        gain = fmean(
            forecast(larger, content, around).takings - forecast(estate, content, around).takings
            for around in self._crowds
        )
        self._undecided = (gain / TICKS_A_DAY - unit.upkeep) * outlook.tuning.payback_ticks >= price
        if self._undecided:
            yield grounds.add_unit(outlook, Kind.TICKET_OFFICE)
