"""Telling a form that is sent again, by a double click or a reload, from a new one.

Django masks its CSRF token afresh for each page, so the token names one showing of a form. A
browser drops the first answer of a double click, cookies and all: the second must stand alone.
"""

import json
import secrets
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import csrf

from apps.accounts.models import User
from apps.accounts.receipts import act_once, has_acted
from apps.accounts.rules.digests import digest

TOKEN = "csrfmiddlewaretoken"
_LOGIN_FORM = "login_form"


class Submission:
    """What was posted from one showing of a form."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        showing = request.POST.get(TOKEN) or secrets.token_hex()
        self._sent = json.dumps([showing, request.path, sorted(request.POST.lists())])
        # It gives no password away: the showing is random, and is stored nowhere.
        self.key = self._derive("receipt").hex()

    def once(self, user: User, action: Callable[[], Any]) -> Any:
        return act_once(user.pk, self.key, "", action)

    def once_in_secret(self, user: User, action: Callable[[], str]) -> str:
        """For an answer in hexadecimal that only this same submission may read back."""
        return self._masked(self.once(user, lambda: self._masked(action())))

    def is_first(self, user: User) -> bool:
        """True only once. For work that takes several transactions, which `once` cannot hold."""
        mark = secrets.token_hex()
        return bool(self.once(user, lambda: mark) == mark)

    def resume(self, user: User | None, password: str) -> bool:
        """If this submission has already given the account this password, log its sender in."""
        if not (user and has_acted(user.pk, self.key)):
            return False
        user.refresh_from_db()
        if not (user.is_active and user.check_password(password)):
            return False
        auth.login(self._request, user, settings.PASSWORD_BACKEND)
        return True

    def _masked(self, secret: str) -> str:
        """Masking twice gives the secret back."""
        plain, pad = bytes.fromhex(secret), self._derive("mask")
        return bytes(a ^ b for a, b in zip(plain, pad[: len(plain)], strict=True)).hex()

    def _derive(self, purpose: str) -> bytes:
        return salted_hmac(f"submission {purpose}", self._sent, algorithm="sha256").digest()


def remember_login_form(request: HttpRequest, **_: Any) -> None:
    if showing := request.POST.get(TOKEN):
        request.session[_LOGIN_FORM] = digest(showing)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Logging in changes the CSRF token, so the form that did it fails if it comes again."""
    if request.session.get(_LOGIN_FORM) != digest(request.POST.get(TOKEN, "")):
        return csrf.csrf_failure(request, reason)
    onward = request.POST.get("next", "")
    is_ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
    return redirect(onward if is_ours else settings.LOGIN_REDIRECT_URL)
