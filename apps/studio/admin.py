"""What concerns the admin as a whole."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin  # noqa: F401
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from rest_framework.authtoken import admin as token_admin  # noqa: F401
from rest_framework.authtoken.models import TokenProxy

from apps.content.models import Release
from apps.core.admin import ReadOnlyAdmin

# The two imports above register these. `setup` defines the groups, and tokens are secrets.
admin.site.unregister([Group, TokenProxy])


@admin.register(Release)
class ReleaseAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "published_at", "author", "note"]
    list_select_related = ["author"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Release]:
        return super().get_queryset(request).defer("pack")

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not self.has_view_permission(request) or request.method == "POST":
            return super().change_view(request, object_id, *args, **kwargs)
        if (release := self.get_object(request, object_id)) is None:
            raise Http404
        return redirect("studio_release", release.number)
