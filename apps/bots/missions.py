"""A bot's look at its contracts, the programme and its gifts."""

from collections.abc import Iterator

from apps.bots.rules import missions
from apps.bots.rules.moves import Move
from apps.bots.rules.outlook import Outlook
from apps.conservation.queries import entry_of, latest_programme
from apps.contracts.queries import facts_of, open_contracts
from apps.prestige.queries import giving_of
from apps.prestige.rules.giving import GivingState


def moves(outlook: Outlook, keen: bool = False) -> Iterator[Move]:
    """One who is `keen`, as a player is, releases all that the programme will take."""
    estate, content = outlook.estate, outlook.content
    if contracts := open_contracts(estate):
        yield from missions.answers(outlook, facts_of(estate, content, outlook.tick), contracts)
    has_a_spare = any(missions.is_spare(outlook, animal) for animal in estate.animals)
    if has_a_spare and (programme := latest_programme()):
        most = programme.most_points if keen else missions.share_so_far(outlook, programme)
        if entry_of(estate.zoo.id, programme.id).points < most:
            yield from missions.releases(outlook, programme)
    if any(missions.gifts(outlook, GivingState(week=0))):
        yield from missions.gifts(outlook, giving_of(estate.zoo.id, content, outlook.tick))
