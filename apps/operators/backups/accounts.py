"""A restore turns back the game, but not who may enter it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db.models import QuerySet
from rest_framework.authtoken.models import Token

from apps.accounts.models import User
from apps.game.operations.account_deletion import erase_account
from apps.operators.backups.archive import Manifest
from apps.operators.models import DeletedAccount, Invitation
from apps.social.lifecycle.texts import erase_texts
from apps.zoo.models import Zoo
from apps.zoo.operations.store import editing
from apps.zoo.rules.absence import start_holiday

# An id alone may be another person's, in another world or after an earlier restore.
Identity = tuple[int, datetime]

_TURNED_BACK = ("id", "username", "name_key", "namesake", "date_joined")
_KEPT = [field.name for field in User._meta.concrete_fields if field.name not in _TURNED_BACK]
_ROWS_AT_ONCE = 200


@contextmanager
def keeping_accounts(backup: Manifest) -> Iterator[None]:
    """Replace the game inside. An account that it brings back is as it is today, or deleted."""
    present = {_identity(user): user for user in _accounts()}
    tokens = list(Token.objects.all())
    deleted = set(DeletedAccount.objects.values_list("account_id", "date_joined"))
    run_by_bots = set(_places(Zoo.objects.filter(owner=None)))
    invitations = dict(Invitation.objects.values_list("code", "expires_at"))
    yield
    kept = set()
    for user in _accounts():
        if today := present.get(_identity(user)):
            _bring_up_to_date(user, today)
            kept.add(user.pk)
    _replace_tokens(kept, tokens)
    if all(table.model != DeletedAccount._meta.label_lower for table in backup.tables):
        deleted |= _owners_who_left(run_by_bots)
    _delete_again(deleted)
    _send_the_suspended_on_holiday()
    _revoke_again(invitations)


def _accounts() -> QuerySet[User]:
    return User.objects.prefetch_related("groups", "user_permissions__content_type")


def _identity(user: User) -> Identity:
    return user.pk, user.date_joined


def _bring_up_to_date(user: User, today: User) -> None:
    """Groups and permissions go by name, since their ids may differ."""
    values = {name: getattr(today, name) for name in _KEPT}
    if any(getattr(user, name) != value for name, value in values.items()):
        User.objects.filter(pk=user.pk).update(**values)
    if user.groups.all() or today.groups.all():
        user.groups.set(Group.objects.filter(name__in=[each.name for each in today.groups.all()]))
    if user.user_permissions.all() or today.user_permissions.all():
        held = {each.natural_key() for each in today.user_permissions.all()}
        every = Permission.objects.select_related("content_type")
        user.user_permissions.set(each for each in every if each.natural_key() in held)


def _replace_tokens(user_ids: set[int], tokens: list[Token]) -> None:
    others = [token for token in Token.objects.all() if token.user_id not in user_ids]
    Token.objects.all().delete()
    Token.objects.bulk_create(
        others + [token for token in tokens if token.user_id in user_ids], _ROWS_AT_ONCE
    )


def _places(zoos: QuerySet[Zoo]) -> dict[tuple[Any, ...], Zoo]:
    return {(z.serial, z.seed, z.site.spot): z for z in zoos.select_related("site", "owner")}


def _owners_who_left(run_by_bots: set[tuple[Any, ...]]) -> set[Identity]:
    """Version 0.1.0 kept no trace of a deletion, but for the bot that took the zoo over."""
    owned = _places(Zoo.objects.exclude(owner=None))
    return {_identity(z.owner) for place, z in owned.items() if z.owner and place in run_by_bots}


def _delete_again(deleted: set[Identity]) -> None:
    for user in User.objects.all():
        if _identity(user) not in deleted:
            continue
        if Zoo.objects.filter(owner=user, set_aside=True).exists():
            # Such a zoo may not load, so no bot can take it: the account is emptied and shut.
            user.set_unusable_password()
            user.is_active, user.email, user.unconfirmed_email = False, "", ""
            user.save()
            Token.objects.filter(user=user).delete()
            erase_texts(Zoo.objects.get(owner=user).pk)
        else:
            erase_account(user)
    DeletedAccount.objects.bulk_create(
        (DeletedAccount(account_id=pk, date_joined=joined) for pk, joined in sorted(deleted)),
        _ROWS_AT_ONCE,
        ignore_conflicts=True,
    )


def _send_the_suspended_on_holiday() -> None:
    running = Zoo.objects.filter(on_holiday=False, set_aside=False, owner__suspended_for__gt="")
    for zoo_id in running.values_list("pk", flat=True):
        with editing(zoo_id) as edit:
            start_holiday(edit.estates[zoo_id])


def _revoke_again(expiries: dict[str, datetime]) -> None:
    for invitation in Invitation.objects.usable():
        if invitation.code in expiries:
            invitation.expires_at = expiries[invitation.code]
            invitation.save(update_fields=["expires_at"])
