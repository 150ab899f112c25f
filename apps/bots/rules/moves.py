"""What a bot may decide. Each move is one of the players' operations, with its arguments."""

from enum import Enum, auto
from typing import Any, NamedTuple


class MoveKind(Enum):
    BID = auto()
    BUILD = auto()
    BUY_CELL = auto()
    BUY_OFFER = auto()
    BUY_SALE_SLOT = auto()
    CHANGE_BIOME = auto()
    CHANGE_TEMPERATURE = auto()
    FEED = auto()
    LIST = auto()
    PLACE = auto()
    SELL_TO_LAB = auto()
    UPGRADE = auto()


class Move(NamedTuple):
    do: MoveKind
    args: tuple[Any, ...] = ()
