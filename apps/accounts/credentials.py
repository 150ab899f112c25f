"""Changing what opens an account. It takes the password: an open session may be a stranger's."""

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction

from apps.accounts import tasks, tokens
from apps.accounts.links import confirmation_tokens
from apps.accounts.models import User
from apps.accounts.operations import api_token, lock_account
from apps.accounts.rules.messages import AccountRefusal
from apps.core.rules.refusals import Refusal


def require_password(user: User, password: str) -> None:
    """It locks the account, so that the password still holds when the transaction commits."""
    lock_account(user)
    if not user.check_password(password):
        raise Refusal(AccountRefusal.WRONG_PASSWORD)


@transaction.atomic
def change_password(user: User, password: str, new_password: str) -> None:
    """It ends the account's sessions, and voids its links."""
    require_password(user, password)
    try:
        validate_password(new_password, user)
    except ValidationError as weak:
        raise Refusal(AccountRefusal.WEAK_PASSWORD, faults=" ".join(weak.messages)) from None
    user.set_password(new_password)
    user.unconfirmed_email = ""
    user.save(update_fields=["password", "unconfirmed_email"])


@transaction.atomic
def change_email(user: User, password: str, email: str) -> None:
    """The old address is warned, and stays until the new one is confirmed. Empty removes it."""
    require_password(user, password)
    old = user.email
    user.email = old if email else ""
    user.unconfirmed_email = "" if email == old else email
    user.save(update_fields=["email", "unconfirmed_email"])
    # Before the commit: a change that cannot be announced is not made.
    if settings.SENDS_MAIL and old and email != old:
        tasks.queue(tasks.mail_address_warning, user.username, old)
    if settings.SENDS_MAIL and user.unconfirmed_email:
        tasks.queue(tasks.mail_confirmation_link, user.pk)


@transaction.atomic
def confirm_email(user: User, token: str) -> None:
    """Reset links sent to the old address are void."""
    lock_account(user)
    if not (user.unconfirmed_email and confirmation_tokens.check_token(user, token)):
        raise Refusal(AccountRefusal.DEAD_LINK)
    user.email, user.unconfirmed_email = user.unconfirmed_email, ""
    user.save(update_fields=["email", "unconfirmed_email"])


@transaction.atomic
def replace_token(user: User, password: str) -> str:
    require_password(user, password)
    return api_token(user)


@transaction.atomic
def revoke_token(user: User) -> None:
    lock_account(user)
    tokens.revoke_token(user)
