"""Prestige only grows, and its ranks give titles."""

from apps.content.rules.catalogue import Catalogue
from apps.prestige.rules.content import Rank
from apps.prestige.rules.messages import PrestigeEvent
from apps.zoo.rules import purse
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.messages import LedgerCode, ZooEvent
from apps.zoo.rules.state import Estate


def ladder(content: Catalogue) -> list[Rank]:
    """From the lowest."""
    return sorted(content.offered(Rank), key=lambda rank: rank.prestige)


def rank_at(content: Catalogue, prestige: int) -> Rank | None:
    return next((each for each in content.derived(ladder)[::-1] if each.prestige <= prestige), None)


def rank_after(content: Catalogue, prestige: int) -> Rank | None:
    return next((each for each in content.derived(ladder) if each.prestige > prestige), None)


def honour(estate: Estate, content: Catalogue, points: int, reason: LedgerCode) -> None:
    """Add prestige, and tell the player what it brings."""
    passed = range(estate.zoo.prestige + 1, estate.zoo.prestige + points + 1)
    purse.change_prestige(estate, points, reason)
    if (rank := rank_at(content, estate.zoo.prestige)) and rank.prestige in passed:
        estate.record(PrestigeEvent.RANK_REACHED, title=rank.key)
    for kind in content.offered(DecorationKind):
        if kind.prestige in passed:
            estate.record(ZooEvent.DECORATION_UNLOCKED, decoration=kind.key)
