from apps.accounts.operations import forget_old_receipts
from apps.game.operations.phases.base import Tick
from apps.shops.operations import clear_expired_stocks
from apps.world.rules.calendar import TICKS_A_DAY


def tidy_up(tick: Tick) -> None:
    if tick.number % TICKS_A_DAY == 0:
        forget_old_receipts()
        clear_expired_stocks()
