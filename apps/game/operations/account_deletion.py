"""Deleting an account.

A bot takes over the zoo's row: other zoos' sales, pedigrees and trucks refer to it, and its ledger
balances theirs. None of these names the player.
"""

from django.db import transaction

from apps.accounts.credentials import require_password
from apps.accounts.models import User
from apps.accounts.operations import lock_account
from apps.core.rules.refusals import Refusal, why_not
from apps.game.operations.bot_zoos import hand_to_a_new_bot
from apps.game.rules.messages import GameRefusal
from apps.lifecycle import registry
from apps.lifecycle.steps import ZooChange
from apps.trade.operations.leaving import leaving_the_market
from apps.zoo.models import Zoo
from apps.zoo.queries import zoo_of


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
        registry.erase_account(user)
        User.objects.filter(pk=user.pk).delete()


def _give_up(zoo: Zoo) -> None:
    if zoo.set_aside:
        raise Refusal(GameRefusal.ZOO_SET_ASIDE)
    with leaving_the_market(zoo.pk) as (edit, _):
        registry.erase_zoo(ZooChange(zoo.pk, edit))
        hand_to_a_new_bot(zoo, edit)
