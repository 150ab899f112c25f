"""What concerns the admin as a whole."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin  # noqa: F401
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from rest_framework.authtoken import admin as token_admin  # noqa: F401
from rest_framework.authtoken.models import TokenProxy

from apps.content.admin import ContentAdmin
from apps.content.models import Period, Release
from apps.content.rules.periods import DATED_TABLES
from apps.core.admin import ReadOnlyAdmin

# The two imports above register these. `setup` defines the groups, and tokens are secrets.
admin.site.unregister([Group, TokenProxy])


@admin.register(Release)
class ReleaseAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "published_at", "made_by", "note"]
    list_select_related = ["author"]

    @admin.display(description=_("author"), ordering="author")
    def made_by(self, release: Release) -> str:
        return release.made_by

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


@admin.register(Period)
class PeriodAdmin(ContentAdmin):
    columns = ["first_day", "last_day"]
    fieldsets = [
        (_("When"), {"fields": ["first_day", "last_day"]}),
        (
            _("What"),
            {
                "description": _(
                    "These are offered only during this period, and any other that lists them. "
                    "Players keep what they have bought."
                ),
                "fields": DATED_TABLES,
            },
        ),
    ]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name in self.columns:
            kwargs["widget"] = forms.TextInput({"type": "date"})
        elif db_field.name == "retired":
            kwargs["help_text"] = _("Its dates no longer count: what it lists is offered all year.")
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """A row's own form links here with its table and keys."""
        listed = {
            name: [{"key": key} for key in request.GET.getlist(name)] for name in DATED_TABLES
        }
        return super().get_changeform_initial_data(request) | listed
