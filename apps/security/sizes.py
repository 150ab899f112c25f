"""Refuses a query or a body that is too large, before any of it is read."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from apps.security import rejections


class BodySizeMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            # Django counts the parameters when it is first asked for them.
            _ = request.GET
        except TooManyFieldsSent:
            return rejections.too_many_parameters(request, settings.DATA_UPLOAD_MAX_NUMBER_FIELDS)
        try:
            # Django reads no further than this, whatever is sent.
            length = int(request.META.get("CONTENT_LENGTH", ""))
        except ValueError:
            # It would take a chunked body for an empty one, and act on the defaults.
            if "Transfer-Encoding" in request.headers:
                return rejections.length_required(request)
            length = 0
        # The API's parser stops reading at its own bound.
        is_large_form = length > settings.LARGEST_FORM_BYTES and not rejections.is_api(request)
        if is_large_form and length > (most := _most_bytes(request)):
            return rejections.too_large(request, most)
        return self.get_response(request)


def _most_bytes(request: HttpRequest) -> int:
    if request.path.startswith(reverse("admin:index")) and request.user.is_staff:
        return settings.LARGEST_STAFF_FORM_BYTES
    return settings.LARGEST_FORM_BYTES
