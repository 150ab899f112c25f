"""What keeps the database from growing with the world's age, or at one player's wish."""

from collections.abc import Sequence
from functools import partial

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from apps.accounts.models import Receipt
from apps.accounts.receipts import forget_old_receipts
from apps.core.bulk import delete_rows
from apps.core.pruning import surplus
from apps.game.operations.phases.base import Tick
from apps.shops.operations import clear_expired_stocks
from apps.trade.operations.pruning import (
    forget_closed_lots,
    forget_departed_animals,
    forget_middle_sales,
)
from apps.trade.rules.content import AuctionTuning
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo
from apps.zoo.models.records import DAYS_IN_DETAIL
from apps.zoo.operations.pruning import roll_up_ledgers, trim_journals
from apps.zoo.operations.store import Store

TICKS_BETWEEN_PRUNINGS = 10 * TICKS_A_DAY
ACTIONS_BETWEEN_PRUNINGS = 200
MOST_RECEIPTS = 5000


def prune(tick: Tick) -> None:
    if tick.number % TICKS_A_DAY == 0:
        forget_old_receipts()
        clear_expired_stocks()
        SessionStore.clear_expired()
    if settings.KEPT_LINES:
        busy = Zoo.objects.filter(actions_since_pruning__gte=ACTIONS_BETWEEN_PRUNINGS)
        zoos = (tick.share_of_zoos(every=TICKS_BETWEEN_PRUNINGS) | busy).filter(set_aside=False)
        tick.in_batches(Zoo, list(zoos.values_list("pk", flat=True)), partial(_prune, tick))


@transaction.atomic
def _prune(tick: Tick, zoo_ids: Sequence[int]) -> None:
    Store().lock(zoo_ids)
    recent = tick.number - DAYS_IN_DETAIL * TICKS_A_DAY
    trim_journals(zoo_ids, settings.KEPT_LINES, recent)
    roll_up_ledgers(zoo_ids, settings.KEPT_LINES, recent)
    tuning = tick.content.one(AuctionTuning)
    memory = max(tuning.history_ticks, tuning.demand_ticks)
    forget_closed_lots(zoo_ids, tick.number - memory)
    forget_middle_sales(zoo_ids, tick.number - memory)
    forget_departed_animals(zoo_ids, memory)
    receipts = Receipt.objects.filter(user__zoo__in=zoo_ids)
    delete_rows(Receipt, surplus(receipts, "user", kept=MOST_RECEIPTS))
    Zoo.objects.filter(pk__in=zoo_ids, actions_since_pruning__gt=0).update(actions_since_pruning=0)
