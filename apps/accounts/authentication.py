"""Finding the account behind a request."""

from typing import Any

from django.http import HttpRequest
from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from apps.accounts.models import User
from apps.accounts.rules.digests import digest
from apps.core.rules.names import fold
from apps.security import throttling


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        """Rate limits are spent here, where it is first known whose they are."""
        try:
            found = super().authenticate(request)
        except AuthenticationFailed:
            throttling.count_rejected_token(request)
            raise
        if found:
            throttling.count_good_token(request, found[0].pk)
        return found

    def authenticate_credentials(self, key: str) -> tuple[Any, Any]:
        return super().authenticate_credentials(digest(key))


def name_at_login(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name under which axes counts a failure: the account's own, however it was typed."""
    typed = (credentials or request.POST).get("username") or ""
    if user := User.objects.named(typed):
        return user.username
    # No account's name has this mark, so none is charged with a stranger's failures.
    return f"?{fold(typed[: User.NAME_LENGTH])}"
