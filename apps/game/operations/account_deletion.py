"""Deleting an account.

A bot takes over the zoo's row: other zoos' sales, pedigrees and trucks refer to it, and its ledger
balances theirs. None of these names the player.
"""

from django.db import transaction

from apps.accounts.credentials import require_password
from apps.accounts.models import User
from apps.accounts.operations import lock_account
from apps.accounts.recovery import forget_failed_logins
from apps.cities.models import CityRelations
from apps.core.rules.refusals import Refusal, why_not
from apps.equipment.models import Item, Ranger, Supply
from apps.expeditions.models import Expedition
from apps.game.operations.bot_zoos import hand_to_a_new_bot
from apps.game.rules.messages import GameRefusal
from apps.objectives.models import ClaimedObjective
from apps.shops.operations import empty_stocks_of
from apps.stats.models import Attendance, TrendReading
from apps.trade.models import NewbornReserve, PrunedTotals, RarePurchase
from apps.trade.operations.leaving import leaving_the_market
from apps.zoo.models import JournalEntry, Zoo
from apps.zoo.queries import zoo_of

GO_WITH_THE_PLAYER = (
    Attendance,
    PrunedTotals,
    ClaimedObjective,
    Expedition,
    Item,
    JournalEntry,
    NewbornReserve,
    Ranger,
    RarePurchase,
    Supply,
    TrendReading,
)


@transaction.atomic
def delete_account(user: User, password: str) -> None:
    # The same request, sent twice, may have come first.
    if why_not(lock_account, user):
        return
    require_password(user, password)
    erase_account(user)


def erase_account(user: User) -> None:
    with transaction.atomic():
        if zoo := zoo_of(user.pk):
            _give_up(zoo)
        forget_failed_logins(user)
        User.objects.filter(pk=user.pk).delete()


def _give_up(zoo: Zoo) -> None:
    if zoo.set_aside:
        raise Refusal(GameRefusal.ZOO_SET_ASIDE)
    with leaving_the_market(zoo.pk) as (edit, _):
        Zoo.objects.filter(pk=zoo.pk).update(owner=None, avatar="")
        CityRelations.objects.filter(pk=zoo.pk).update(twins=[])
        hand_to_a_new_bot(zoo, edit)
        empty_stocks_of(zoo.pk)
        for model in GO_WITH_THE_PLAYER:
            model.objects.filter(zoo_id=zoo.pk).delete()
