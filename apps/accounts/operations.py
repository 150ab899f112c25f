from collections.abc import Iterable
from enum import StrEnum

from django.contrib.auth.models import Group, Permission
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.crypto import get_random_string
from rest_framework.authtoken.models import Token

from apps.accounts.models import User
from apps.accounts.rules.messages import AccountRefusal
from apps.accounts.tokens import store_token
from apps.core.rules.names import is_identifier, rival_keys
from apps.core.rules.refusals import Refusal


class Role(StrEnum):
    """The value is the name of the role's group."""

    DESIGNER = "Designers"
    OPERATOR = "Operators"


def new_password() -> str:
    return get_random_string(16)


def create_account(
    name: str, password: str | None = None, *, email: str = "", is_staff: bool = False
) -> User:
    name = _clean_name(name)
    if is_taken(name):
        raise Refusal(AccountRefusal.NAME_TAKEN, name=name)
    try:
        with transaction.atomic():
            return User.objects.create_user(name, email, password, is_staff=is_staff)
    except IntegrityError:
        raise Refusal(AccountRefusal.NAME_TAKEN, name=name) from None


def is_taken(name: str) -> bool:
    return User.objects.filter(name_key__in=rival_keys(name)).exists()


def _clean_name(typed: str) -> str:
    # Normalising a long run of accents is slow.
    if len(typed) > User.NAME_LENGTH:
        raise Refusal(AccountRefusal.BAD_NAME)
    name = User.normalize_username(typed)
    try:
        User._meta.get_field("username").clean(name, None)
    except ValidationError:
        raise Refusal(AccountRefusal.BAD_NAME) from None
    if not is_identifier(name):
        raise Refusal(AccountRefusal.BAD_NAME)
    return name


@transaction.atomic
def create_staff(name: str, *roles: Role) -> str:
    """Make an admin account and return its generated password."""
    password = new_password()
    user = create_account(name, password, is_staff=True)
    user.groups.set(Group.objects.filter(name__in=roles))
    return password


def define_role(role: Role, permissions: Iterable[Permission]) -> None:
    Group.objects.get_or_create(name=role.value)[0].permissions.set(permissions)


def lock_account(user: User) -> None:
    """Read it afresh, and hold it until the transaction ends. It comes before the zoo's lock."""
    try:
        # Without `no_key` it would hold up every row that refers to the account.
        user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    except User.DoesNotExist:
        raise Refusal(AccountRefusal.ACCOUNT_DELETED) from None


@transaction.atomic
def choose_language(user: User, language: str) -> None:
    lock_account(user)
    user.language = language
    user.save(update_fields=["language"])


def api_token(user: User) -> str:
    """A new one, which replaces the last. It cannot be read again."""
    token = Token.generate_key()
    store_token(user, token)
    return token
