"""What a bot may decide. Each move is one of the players' operations, with its arguments."""

from enum import Enum, auto
from typing import Any, NamedTuple


class MoveKind(Enum):
    ANSWER_CONTRACT = auto()
    BID = auto()
    BUILD = auto()
    BUY_CELL = auto()
    BUY_FOOD = auto()
    BUY_OFFER = auto()
    BUY_SALE_SLOT = auto()
    CANCEL_AD = auto()
    CHANGE_BIOME = auto()
    CHANGE_TEMPERATURE = auto()
    CHOOSE_MATE = auto()
    DECORATE = auto()
    DONATE = auto()
    FEED = auto()
    FILL_AD = auto()
    LIST = auto()
    PAUSE_PAIR = auto()
    PLACE = auto()
    POST_AD = auto()
    PUBLISH_STUDY = auto()
    REARRANGE = auto()
    RELEASE = auto()
    REMOVE_DECORATION = auto()
    SELL_TO_LAB = auto()
    TAKE_BACK = auto()
    TEST_GENES = auto()
    UNLOCK_DECORATION = auto()
    UPGRADE = auto()


class Move(NamedTuple):
    """`then` follow at once, and count as part of it: a herd moves as one."""

    do: MoveKind
    args: tuple[Any, ...] = ()
    then: tuple["Move", ...] = ()
