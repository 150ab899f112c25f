from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext_lazy as _

from apps.studio import resending
from apps.studio.jobs import group_by_job
from apps.studio.once import acting_once


class StudioSite(admin.AdminSite):
    site_header = site_title = _("Builazoo studio")
    index_title = _("Content and live game")
    index_template = "studio/home.html"

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        guarded = super().admin_view(acting_once(view), cacheable)

        @wraps(guarded)
        def keeping_forms(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if not request.user.is_authenticated and resending.is_worth_keeping(request):
                return resending.ask_to_log_in(request)
            return guarded(request, *args, **kwargs)

        return keeping_forms

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        unsent = request.POST.get(resending.UNSENT, "")
        response = super().login(request, {**(extra_context or {}), resending.UNSENT: unsent})
        if unsent and isinstance(response, HttpResponseRedirect):
            return resending.offer_again(request, unsent) or response
        return response

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        by_app = super().get_app_list(request, app_label)
        return by_app if app_label else group_by_job(by_app)

    def publish_saved(self, request: HttpRequest) -> HttpResponse | None:
        # This module is loaded while the admin is being set up, before views can be.
        from apps.studio.views.publishing import publish_saved

        return publish_saved(request)
