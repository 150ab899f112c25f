"""Changing what opens an account. It takes the password: an open session may be a stranger's."""

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from rest_framework.authtoken.models import Token

from apps.accounts.models import User
from apps.accounts.operations import api_token
from apps.accounts.rules.messages import AccountWhy
from apps.core.rules.refusals import Refusal


def require_password(user: User, password: str) -> None:
    if not user.check_password(password):
        raise Refusal(AccountWhy.WRONG_PASSWORD)


def change_password(user: User, password: str, new_password: str) -> None:
    """It ends the account's sessions, and voids its reset links."""
    require_password(user, password)
    try:
        validate_password(new_password, user)
    except ValidationError as weak:
        raise Refusal(AccountWhy.WEAK_PASSWORD, faults=" ".join(weak.messages)) from None
    user.set_password(new_password)
    user.save(update_fields=["password"])


def change_email(user: User, password: str, email: str) -> None:
    """An empty one removes it. Reset links sent to the old address are void."""
    require_password(user, password)
    user.email = email
    user.save(update_fields=["email"])


def replace_token(user: User, password: str) -> str:
    require_password(user, password)
    return api_token(user)


def revoke_token(user: User) -> None:
    Token.objects.filter(user=user).delete()
