"""Chooses the limit that a request counts against, and whose allowance it spends."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse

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


class RateLimitMiddleware:
    """Comes after the CSRF check, so that another site's form cannot spend an allowance."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code != HTTPStatus.TOO_MANY_REQUESTS and _bore_unproven_token(request):
            counters().wait("bad_token", network_of(request))
        return response

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        assert request.resolver_match
        route = request.resolver_match.view_name
        if route in settings.SHARED_ROUTES:
            return None
        wait = (_api_wait if rejections.is_api(request) else _page_wait)(request, route)
        return rejections.too_many(request, wait) if wait else None


def _page_wait(request: HttpRequest, route: str) -> int:
    address = network_of(request)
    reading = request.method in ("GET", "HEAD")
    if not reading and route in _LIMIT_BY_ADDRESS:
        return counters().wait(_LIMIT_BY_ADDRESS[route], address)
    limit = "page" if reading else _LIMIT_BY_ACCOUNT.get(route, "action")
    # The view would read the session anyway.
    return counters().wait(limit, request.session.get(SESSION_KEY, address))


def _api_wait(request: HttpRequest, route: str) -> int:
    """Only the database knows a good token, so invented ones are counted once it has said no."""
    address = network_of(request)
    if not (token := _token(request)):
        return counters().wait("api", address)
    wait = counters().wait("bad_token", address, count=False)
    limit = _LIMIT_BY_ACCOUNT.get(route.removeprefix("api:"), "api")
    return wait or counters().wait(limit, f"token {token}")


def _token(request: HttpRequest) -> str:
    """Split as the API does, so that no other spelling of a token has an allowance of its own."""
    words = request.headers.get("Authorization", "").split()
    return words[-1] if words else ""


def _bore_unproven_token(request: HttpRequest) -> bool:
    accepted = getattr(request, "auth", None)
    return rejections.is_api(request) and bool(_token(request)) and not accepted
