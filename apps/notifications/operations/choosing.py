from django.db import transaction

from apps.accounts.models import User
from apps.accounts.operations import lock_account
from apps.notifications.models import Silence
from apps.notifications.queries import kinds_of
from apps.notifications.rules.kinds import Kind


@transaction.atomic
def choose_kinds(user: User, **choices: bool) -> dict[Kind, bool]:
    """Turn kinds on or off, by their keys. The others stay as they are."""
    lock_account(user)
    kinds = {kind: choices.get(kind.key, on) for kind, on in kinds_of(user.pk).items()}
    Silence.objects.filter(user=user).delete()
    Silence.objects.bulk_create(
        Silence(user=user, kind=kind.name) for kind, on in kinds.items() if not on
    )
    return kinds
