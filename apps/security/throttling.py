"""Chooses the limit that a request counts against, and whose allowance it spends."""

import math
import time
from collections.abc import Callable
from typing import cast

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from rest_framework.authentication import get_authorization_header
from rest_framework.request import Request

from apps.security import rejections
from apps.security.addresses import network_of
from apps.security.counters import counters

# Posts to these routes have a limit of their own. Any other post is an action.
_LIMIT_BY_ADDRESS = {
    "login": "login",
    "admin:login": "login",
    "sign_up": "sign_up",
    "forgot_password": "reset",
    "reset_password": "reset",
}
_LIMIT_BY_ACCOUNT = {
    "admin:password_change": "password",
    "change_password": "password",
    "change_email": "password",
    "replace_token": "password",
    "delete_account": "password",
    "download_data": "export",
}
# In a request's `META`: the account that its processor time counts against.
_PAYER = "builazoo.payer"


class RateLimitMiddleware:
    """Comes after the CSRF check, so that another site's form cannot spend an allowance."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        started = time.thread_time()
        response = self.get_response(request)
        if account := request.META.get(_PAYER):
            counters().wait("work", account, uses=math.ceil((time.thread_time() - started) * 1000))
        return response

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        assert request.resolver_match
        route = request.resolver_match.view_name
        if route in settings.SHARED_ROUTES:
            return None
        wait = (
            _api_wait(request, view) if rejections.is_api(request) else _page_wait(request, route)
        )
        return rejections.too_many(request, wait) if wait else None


def _page_wait(request: HttpRequest, route: str) -> int:
    address = network_of(request)
    reading = request.method in ("GET", "HEAD")
    if not reading and route in _LIMIT_BY_ADDRESS:
        return counters().wait(_LIMIT_BY_ADDRESS[route], address)
    limit = "page" if reading else _LIMIT_BY_ACCOUNT.get(route, "action")
    # The view would read the session anyway.
    account = request.session.get(SESSION_KEY)
    # Staff import and publish whole tables, which takes what it takes.
    if account is None or request.path_info.startswith("/admin/"):
        return counters().wait(limit, account or address)
    return _account_wait(request, limit, account)


def _account_wait(request: HttpRequest | Request, limit: str, account: str) -> int:
    """Requests differ a hundredfold in cost, so a count alone would not protect other players."""
    request.META[_PAYER] = account
    return counters().wait("work", account, uses=0) or counters().wait(limit, account)


def _api_wait(request: HttpRequest, view: object) -> int:
    """A request with a token is counted later, once the database has said whose it is."""
    checks_tokens = getattr(getattr(view, "cls", None), "authentication_classes", None)
    scheme = get_authorization_header(cast(Request, request)).lower().split()[:1]
    if checks_tokens and scheme == [b"token"]:
        return 0
    return counters().wait("api", network_of(request))


def count_good_token(request: Request, user_id: int) -> None:
    """Against the account, whose pages spend the same `password` and `export` allowances."""
    assert request.resolver_match
    route = request.resolver_match.view_name.removeprefix("api:")
    _throttle(_account_wait(request, _LIMIT_BY_ACCOUNT.get(route, "api"), str(user_id)))


def count_rejected_token(request: Request) -> None:
    _throttle(counters().wait("bad_token", network_of(request)))


def _throttle(wait: int) -> None:
    if wait:
        raise rejections.TooMany(wait)
