"""Keeps a suspended account out of pages, the admin and the API. It costs no query."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRefresh
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from apps.operators.rules.messages import SignUpRefusal
from apps.security.rejections import is_api
from apps.wording.messages import say

_STILL_OPEN = {
    *settings.SHARED_ROUTES,
    *("legal", "logout", "set_language"),
    # A suspension takes away the game, not a person's say over their data.
    *("account", "delete_account", "download_data"),
}


def _explanation(request: HttpRequest | Request) -> str:
    reason = getattr(request.user, "suspended_for", "")
    return reason and say(SignUpRefusal.SUSPENDED, {"reason": reason})


class SuspensionMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *route: Any
    ) -> HttpResponse | None:
        match = request.resolver_match
        # The API goes by its token, whatever session the browser holds.
        if match is None or match.view_name in _STILL_OPEN or is_api(request):
            return None
        if not (explanation := _explanation(request)):
            return None
        if "HX-Request" in request.headers:
            return HttpResponseClientRefresh()
        context = {"explanation": explanation}
        response = render(request, "operators/suspended.html", context, status=HTTPStatus.FORBIDDEN)
        add_never_cache_headers(response)
        return response


class NotSuspended(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if explanation := _explanation(request):
            raise PermissionDenied(explanation, SignUpRefusal.SUSPENDED.name)
        return True
