from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string

from apps.core.rules.refusals import Refusal
from apps.operators.models import Invitation, LogbookEntry
from apps.operators.operations.logbook import Operator, record
from apps.operators.rules.messages import LogbookCode, OperatorRefusal, SignUpRefusal
from apps.operators.rules.words import one_line, printable
from apps.world.models import SignUp
from apps.world.queries import the_world

# No letter that is easily read as another. Sixteen of them are 79 bits.
_LETTERS, _CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 16


@transaction.atomic
def invite(by: Operator, places: int, days: int, note: str = "") -> Invitation:
    invitation = Invitation.objects.create(
        code=get_random_string(_CODE_LENGTH, _LETTERS),
        note=one_line(note, Invitation.NOTE_LENGTH, required=False),
        places=places,
        expires_at=timezone.now() + timedelta(days=days),
    )
    record(by, LogbookCode.INVITED, number=invitation.pk, places=places)
    return invitation


@transaction.atomic
def revoke(by: Operator, code: str) -> LogbookEntry:
    invitation = _usable(code).select_for_update().first()
    if invitation is None:
        raise Refusal(OperatorRefusal.NO_SUCH_INVITATION)
    _usable(code).update(expires_at=timezone.now())
    return record(by, LogbookCode.REVOKED, number=invitation.pk)


@contextmanager
def admitted(code: str) -> Iterator[None]:
    """Sign a newcomer up inside. If that fails, the invitation keeps its place."""
    with transaction.atomic():
        policy = the_world().sign_up
        if policy == SignUp.CLOSED:
            raise Refusal(SignUpRefusal.SIGN_UP_CLOSED)
        if policy == SignUp.INVITATION and not _usable(code).update(used=F("used") + 1):
            raise Refusal(SignUpRefusal.BAD_INVITATION)
        yield


def _usable(code: str) -> QuerySet[Invitation]:
    return Invitation.objects.usable().filter(code=printable(code).strip().upper())
