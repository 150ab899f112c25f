"""What concerns the whole world. Each switch is on its row, which pages and the tick read."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Text
from apps.game.rules.messages import GameEvent
from apps.operators.models import LogbookEntry
from apps.operators.operations.logbook import Operator, record
from apps.operators.rules.messages import LogbookCode, OperatorRefusal
from apps.operators.rules.words import one_line
from apps.trade.operations import freeze
from apps.world.models import SignUp, World
from apps.world.queries import current_tick
from apps.zoo.models import Zoo
from apps.zoo.operations.store import add_to_journals


@transaction.atomic
def pause(by: Operator) -> LogbookEntry:
    """The tick under way runs to its end. Players can still act."""
    _switch(paused=True)
    return record(by, LogbookCode.PAUSED)


@transaction.atomic
def resume(by: Operator) -> LogbookEntry:
    _switch(paused=False)
    World.objects.update(running_since=timezone.now())
    return record(by, LogbookCode.RESUMED)


@transaction.atomic
def freeze_market(by: Operator) -> LogbookEntry:
    if not World.objects.filter(frozen_at=None).update(frozen_at=F("tick"), lots_held_at=F("tick")):
        raise Refusal(OperatorRefusal.ALREADY_SO)
    return record(by, LogbookCode.FROZE_MARKET)


def reopen_market(by: Operator) -> LogbookEntry:
    # First, and a batch at a time: once the market is open, a baby out of time is given up on.
    freeze.give_babies_their_time_back()
    with transaction.atomic():
        if not freeze.thaw():
            raise Refusal(OperatorRefusal.ALREADY_SO)
        return record(by, LogbookCode.REOPENED_MARKET)


@transaction.atomic
def set_sign_up(by: Operator, policy: SignUp) -> LogbookEntry:
    _switch(sign_up=policy)
    return record(by, LogbookCode[f"SIGN_UP_{policy.name}"])


@transaction.atomic
def announce(by: Operator, english: str, french: str = "") -> LogbookEntry:
    """A line in every journal, and a banner until it is replaced or taken down."""
    french = one_line(french, World.NOTICE_LENGTH, required=False)
    english = one_line(english, World.NOTICE_LENGTH, required=not french.strip())
    _switch(notice_en=english, notice_fr=french)
    write_in_journals(Text(english, french))
    return record(by, LogbookCode.ANNOUNCED, words=[english, french])


@transaction.atomic
def take_notice_down(by: Operator) -> LogbookEntry:
    _switch(notice_en="", notice_fr="")
    return record(by, LogbookCode.TOOK_NOTICE_DOWN)


def _switch(**position: Any) -> None:
    """Refusing a change that changes nothing makes a form sent twice act once."""
    if not World.objects.exclude(**position).update(**position):
        raise Refusal(OperatorRefusal.ALREADY_SO)


def write_in_journals(words: Text) -> None:
    """A line in every player's journal."""
    players = Zoo.objects.filter(owner__isnull=False).values_list("pk", flat=True)
    add_to_journals(players, current_tick(), GameEvent.ANNOUNCEMENT, words=[words.en, words.fr])
