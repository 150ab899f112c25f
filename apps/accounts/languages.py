"""The language that a player chooses is the account's, on every device."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views import i18n
from django_htmx.http import HttpResponseClientRefresh

from apps.accounts.models import User
from apps.accounts.operations import choose_language
from apps.core.rules.refusals import attempt
from apps.security.rejections import is_api


class AccountLanguageMiddleware:
    """Overrules the browser's language, and brings its cookie into line."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        browsers = request.LANGUAGE_CODE
        response = self.get_response(request)
        if request.method == "GET" and browsers != request.LANGUAGE_CODE:
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                request.LANGUAGE_CODE,
                settings.LANGUAGE_COOKIE_AGE,
                secure=settings.LANGUAGE_COOKIE_SECURE,
            )
        return response

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        assert request.resolver_match
        if is_api(request) or request.resolver_match.view_name in settings.SHARED_ROUTES:
            return None
        chosen = getattr(request.user, "language", "")
        if chosen in ("", request.LANGUAGE_CODE):
            return None
        translation.activate(chosen)
        request.LANGUAGE_CODE = chosen
        # htmx would paste the new language into a page that is drawn in the old.
        if request.method == "GET" and "HX-Request" in request.headers:
            return HttpResponseClientRefresh()
        return None


def set_language(request: HttpRequest) -> HttpResponse:
    chosen = request.POST.get("language", "")
    if isinstance(request.user, User) and chosen in dict(settings.LANGUAGES):
        attempt(choose_language, request.user, chosen)
    return i18n.set_language(request)


def adopt_language(request: HttpRequest, user: User, **_: Any) -> None:
    """On logging in, an account that has no language takes the one chosen in this browser."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    if not user.language and chosen in dict(settings.LANGUAGES):
        choose_language(user, chosen)
