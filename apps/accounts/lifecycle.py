from typing import Any

from axes.models import AccessAttempt
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import Model, QuerySet
from rest_framework.authtoken.models import Token

from apps.accounts.models import Receipt, User
from apps.accounts.receipts import forget_old_receipts
from apps.core.bulk import delete_rows
from apps.core.pruning import surplus
from apps.lifecycle.answers import Delete, Elsewhere, Keep, LeaveOut, Listed
from apps.lifecycle.registry import register
from apps.lifecycle.steps import Pruning, Sections
from apps.lifecycle.tables import AccountTables

MOST_RECEIPTS = 5000
_DOWNLOADED = (
    *("username", "email", "unconfirmed_email", "language"),
    *("date_joined", "last_login", "suspended_for"),
)


@register
class Accounts(AccountTables):
    tables = (User,)
    owner = "pk"
    erasing = Elsewhere("`erase_account` deletes it, after all the rest.")
    pruning = expiring = Keep("Only its owner ends an account.")

    def downloading(self, user: User) -> Sections:
        token = Token.objects.filter(user=user).first()
        return {
            "account": {
                **{name: getattr(user, name) for name in _DOWNLOADED},
                "roles": list(user.groups.order_by("name").values_list("name", flat=True)),
                "token_created": token and token.created,
            }
        }


@register
class RolesAndTokens(AccountTables):
    tables = (User.groups.through, Token)
    erasing = Delete()
    downloading = Elsewhere("`Accounts` gives the roles and the token's date.")
    pruning = expiring = Keep("They last until they are revoked.")


@register
class Permissions(AccountTables):
    tables = (User.user_permissions.through,)
    erasing = Delete()
    downloading = LeaveOut("They are settings of the admin.")
    pruning = expiring = Keep("They last until they are revoked.")


@register
class Receipts(AccountTables):
    tables = (Receipt,)
    erasing = Delete()
    downloading = LeaveOut("They repeat answers that the player has had.")

    def pruning(self, pruning: Pruning) -> None:
        receipts = Receipt.objects.filter(user__zoo__in=pruning.zoo_ids)
        delete_rows(Receipt, surplus(receipts, "user", kept=MOST_RECEIPTS))

    def expiring(self) -> None:
        forget_old_receipts()


@register
class FailedLogins(AccountTables):
    tables = (AccessAttempt,)
    erasing = Delete()
    # Without their addresses, which may be someone else's.
    downloading = Listed("failed_logins", "attempt_time", "failures_since_start")
    pruning = expiring = Keep("django-axes clears the old ones.")

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        name = User.objects.filter(pk=owner_id).values("username")
        return AccessAttempt.objects.filter(username__in=name)


@register
class Sessions(AccountTables):
    tables = (Session,)
    erasing = Keep("Without its account a session opens nothing, and it expires.")
    downloading = LeaveOut("They are secrets.")
    pruning = Keep("They expire.")

    def rows(self, table: type[Model], owner_id: int) -> QuerySet[Any]:
        """No column says whose a session is."""
        return Session.objects.none()

    def expiring(self) -> None:
        SessionStore.clear_expired()
