"""Every failure as `{code, message}`."""

import logging
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import exceptions, status
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from apps.core.rules.refusals import NotFound, Refusal
from apps.wording.messages import explain

logger = logging.getLogger(__name__)


def handle(error: Exception, context: dict[str, Any]) -> Response:
    if isinstance(error, Refusal):
        missing = isinstance(error, NotFound)
        return Response(
            {"code": error.code, "message": explain(error)},
            status.HTTP_404_NOT_FOUND if missing else status.HTTP_409_CONFLICT,
        )
    if isinstance(error, exceptions.ValidationError):
        body = {"code": "INVALID", "message": " ".join(_sentences(error.detail))}
        return Response(body, status.HTTP_400_BAD_REQUEST)
    if response := exception_handler(error, context):
        detail = response.data["detail"]
        response.data = {"code": detail.code.upper(), "message": detail}
        return response
    logger.error("The API failed on %s", context["request"].path, exc_info=error)
    body = {"code": "SERVER_ERROR", "message": _("Something went wrong on our side.")}
    return Response(body, status.HTTP_500_INTERNAL_SERVER_ERROR)


def _sentences(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _sentences(inner, "" if name == api_settings.NON_FIELD_ERRORS_KEY else name)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, field)
    else:
        yield _("{field}: {fault}").format(field=field, fault=detail) if field else detail
