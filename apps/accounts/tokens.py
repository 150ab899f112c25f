"""API tokens. The `key` of REST framework's table holds a token's digest, never the token."""

from django.db import transaction
from rest_framework.authtoken.models import Token

from apps.accounts.models import User
from apps.accounts.rules.digests import digest


@transaction.atomic
def store_token(user: User, token: str) -> None:
    """In place of the account's last."""
    revoke_token(user)
    Token.objects.create(user=user, key=digest(token))


def revoke_token(user: User) -> None:
    Token.objects.filter(user=user).delete()


def owner_of(token: str) -> User | None:
    return User.objects.filter(auth_token__key=digest(token)).first()
