from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from apps.studio.jobs import group_by_job


class StudioSite(admin.AdminSite):
    site_header = site_title = _("Builazoo studio")
    index_title = _("Content and live game")
    index_template = "studio/home.html"

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        by_app = super().get_app_list(request, app_label)
        return by_app if app_label else group_by_job(by_app)

    def publish_saved(self, request: HttpRequest) -> HttpResponse | None:
        # This module is loaded while the admin is being set up, before views can be.
        from apps.studio.views.publishing import publish_saved

        return publish_saved(request)
