"""Links that prove who holds them. They are signed, not stored, and each lasts a day."""

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from apps.accounts.models import User


class _ConfirmationTokens(PasswordResetTokenGenerator):
    """One ends when the password or the waiting address changes, and outlasts a login."""

    key_salt = "builazoo address confirmation"

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        return f"{user.pk} {user.password} {user.unconfirmed_email} {timestamp}"


# One ends when the password or the address changes, and at a login.
reset_tokens = PasswordResetTokenGenerator()
confirmation_tokens = _ConfirmationTokens()


def reset_link(user: User) -> str:
    return _link("reset_password", user, reset_tokens)


def confirmation_link(user: User) -> str:
    return _link("confirm_email", user, confirmation_tokens)


def account_in_link(uidb64: str) -> User | None:
    try:
        return User.objects.filter(pk=int(urlsafe_base64_decode(uidb64))).first()
    except ValueError:
        return None


def _link(route: str, user: User, tokens: PasswordResetTokenGenerator) -> str:
    """Only a path, if the site does not know its own address."""
    who = urlsafe_base64_encode(force_bytes(user.pk))
    return settings.SITE_URL + reverse(route, args=[who, tokens.make_token(user)])
