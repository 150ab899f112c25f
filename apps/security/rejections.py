"""The answer to a request that is turned away before its view: a page, or the API's JSON."""

import math
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.defaultfilters import filesizeformat
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rest_framework.exceptions import Throttled

_MINUTE = 60


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


class TooMany(Throttled):
    """The answer of `too_many`, raised from within the API."""

    def __init__(self, seconds: int) -> None:
        super().__init__(detail=f"{_('Too many requests')}. {_when_to_retry(seconds)}")
        self.wait = seconds


def too_many(request: HttpRequest, seconds: int) -> HttpResponse:
    title, advice = _("Too many requests"), _when_to_retry(seconds)
    response = _reject(request, HTTPStatus.TOO_MANY_REQUESTS, "THROTTLED", title, advice)
    response["Retry-After"] = seconds
    return response


def _when_to_retry(seconds: int) -> str:
    if seconds > _MINUTE:
        return _("Try again in {count} minutes.").format(count=math.ceil(seconds / _MINUTE))
    wait = ngettext("Try again in {count} second.", "Try again in {count} seconds.", seconds)
    return wait.format(count=seconds)


def too_large(request: HttpRequest, most_bytes: int) -> HttpResponse:
    advice = _("Send at most {size}.").format(size=filesizeformat(most_bytes))
    title = _("That request is too large")
    return _reject(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "TOO_LARGE", title, advice)


def too_many_parameters(request: HttpRequest, most: int | None) -> HttpResponse:
    advice = _("An address takes at most {count} parameters.").format(count=most)
    title = _("That request is too large")
    return _reject(request, HTTPStatus.BAD_REQUEST, "INVALID", title, advice)


def length_required(request: HttpRequest) -> HttpResponse:
    advice = _("Send the body whole, with a Content-Length header.")
    title = _("That request does not state its size")
    return _reject(request, HTTPStatus.LENGTH_REQUIRED, "LENGTH_REQUIRED", title, advice)


def _reject(request: HttpRequest, status: int, code: str, title: str, advice: str) -> HttpResponse:
    response: HttpResponse
    if is_api(request):
        response = JsonResponse({"code": code, "message": f"{title}. {advice}"}, status=status)
    else:
        page = render_to_string("rejected.html", {"title": title, "advice": advice})
        response = HttpResponse(page, status=status)
    add_never_cache_headers(response)
    return response
