from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from apps.content.admin.site import may_publish


def designers_only(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> Any:
        if not may_publish(request):
            raise PermissionDenied
        return view(request, **route)

    return admin.site.admin_view(checked)


def studio_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    request.current_app = admin.site.name
    frame = admin.site.each_context(request)
    return TemplateResponse(request, template, {**frame, "title": title, **context})


def say_draft_moved(request: HttpRequest) -> None:
    messages.error(request, _("The draft has changed since you looked. Check it once more."))
