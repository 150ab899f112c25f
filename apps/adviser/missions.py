"""What a zoo could do now for prestige. It earns no takings, so no forecast would find it."""

from typing import NamedTuple

from apps.conservation.queries import entry_of, latest_programme
from apps.conservation.rules import releasing
from apps.content.rules.catalogue import Catalogue
from apps.contracts.queries import facts_of, open_contracts
from apps.contracts.rules.progress import is_met
from apps.zoo.rules.state import Estate


class MissionsAtHand(NamedTuple):
    """Contracts that are open, those of them that are met, and animals that could be released."""

    contracts: int
    met: int
    releases: int


def missions_at_hand(estate: Estate, content: Catalogue, tick: int) -> MissionsAtHand:
    met = releases = 0
    if contracts := open_contracts(estate):
        facts = facts_of(estate, content, tick)
        met = sum(is_met(facts, each) for each in contracts)
    if programme := latest_programme():
        animals = releasing.animals_for(estate, content, programme)
        if animals and entry_of(estate.zoo.id, programme.id).points < programme.most_points:
            releases = len(animals)
    return MissionsAtHand(len(contracts), met, releases)
