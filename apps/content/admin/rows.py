from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import flatten_fieldsets
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext, gettext_lazy

from apps.content.admin.forms import FIELD_OVERRIDES, ContentForm
from apps.content.admin.links import row_url
from apps.content.admin.publishing import PUBLISH_PAGE, may_publish, publish_and_report
from apps.content.models import ContentRow, NamedRow, TuningRow
from apps.content.rules.catalogue import ONLY_KEY


class ContentAdmin(admin.ModelAdmin[Any]):
    """Edits any content model as it stands.

    `columns` adds to the list. Fields that `fieldsets` leaves out come first on the form, so
    none can be forgotten.
    """

    columns: list[Any] = []
    change_form_template = "studio/change_form.html"
    form = ContentForm
    formfield_overrides = FIELD_OVERRIDES
    list_per_page = 50

    @property
    def has_fixed_keys(self) -> bool:
        return bool(self.model.spec.fixed_keys)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        key = ["key"] if issubclass(self.model, NamedRow) else []
        status = [] if self.has_fixed_keys else ["publication"]
        return ["__str__", *self.columns, *key, *status]

    @admin.display(description=gettext_lazy("status"), ordering="retired")
    def publication(self, row: ContentRow) -> str:
        if row.retired:
            return gettext("Retired")
        return gettext("Published") if row.published else gettext("New")

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        names = ["name_en", "name_fr"] if issubclass(self.model, NamedRow) else []
        return [] if self.has_fixed_keys else ["key", *names]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        declared = list(self.fieldsets or [])
        handled = [*flatten_fieldsets(declared), *(self.get_exclude(request, obj) or [])]
        names = [field.name for field in self.model.own_fields()]
        if not self.has_fixed_keys:
            names = ["key", *names, "retired"]
        rest = [name for name in names if name not in handled]
        return [(None, {"fields": rest}), *declared] if rest else declared

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*self.readonly_fields, *(["key"] if obj and obj.published else [])]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return not self.has_fixed_keys and super().has_add_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        kept = self.has_fixed_keys or (obj and obj.published)
        return not kept and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        rows, counts, forbidden, protected = super().get_deleted_objects(objs, request)
        if any(row.published for row in objs):
            forbidden = {gettext("Published rows. Retire them instead.")}
        return rows, counts, forbidden, protected

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if issubclass(self.model, TuningRow) and (url := row_url(self.model, ONLY_KEY)):
            return redirect(url)
        return super().changelist_view(request, extra_context)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["show_publish"] = may_publish(request)
        return super().render_change_form(request, context, *args, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The edit is committed before publishing starts, so a refusal leaves it in the draft."""
        publishing = "_publish" in request.POST
        if publishing and not may_publish(request):
            raise PermissionDenied
        response = super().changeform_view(request, *args, **kwargs)
        saved = isinstance(response, HttpResponseRedirect)
        if publishing and saved and not publish_and_report(request):
            return redirect(PUBLISH_PAGE)
        return response
