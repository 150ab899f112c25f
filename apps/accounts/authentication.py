"""Finding the account behind a request."""

from typing import Any

from rest_framework import authentication

from apps.accounts.rules.digests import digest


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[Any, Any]:
        return super().authenticate_credentials(digest(key))
