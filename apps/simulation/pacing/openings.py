"""What a visit holds for the scripted player. To count something new, add it to `OPENINGS`."""

from collections.abc import Callable
from itertools import chain

from apps.adviser.missions import missions_at_hand
from apps.bots.rules import investing, laying_out, trading
from apps.bots.rules.moves import MoveKind
from apps.bots.rules.outlook import Outlook

_PURCHASES = {
    MoveKind.BID,
    MoveKind.BUILD,
    MoveKind.BUY_CELL,
    MoveKind.BUY_OFFER,
    MoveKind.BUY_SALE_SLOT,
    MoveKind.UNLOCK_DECORATION,
    MoveKind.UPGRADE,
}


def _has_a_purchase(outlook: Outlook) -> bool:
    """One that it wants and can pay for. Food, campaigns and landscaping are routine."""
    moves = chain(trading.bids(outlook), investing.investments(outlook), laying_out.works(outlook))
    return any(move.do in _PURCHASES for move in moves)


def _has_a_contract(outlook: Outlook) -> bool:
    """One that is met already. Those that it could work towards are not counted."""
    return missions_at_hand(outlook.estate, outlook.content, outlook.tick).met > 0


def _has_a_release(outlook: Outlook) -> bool:
    return missions_at_hand(outlook.estate, outlook.content, outlook.tick).releases > 0


OPENINGS: dict[str, Callable[[Outlook], bool]] = {
    "contract": _has_a_contract,
    "programme": _has_a_release,
    "purchase": _has_a_purchase,
}


def within_reach(outlook: Outlook) -> list[str]:
    return [name for name, is_open in OPENINGS.items() if is_open(outlook)]
