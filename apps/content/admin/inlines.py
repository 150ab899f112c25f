from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from apps.content.admin.forms import FIELD_OVERRIDES, ContentForm
from apps.content.admin.formsets import ContentFormSet


class ContentInline(admin.TabularInline[Any, Any]):
    """Content rows as a table on the form of a row that they refer to.

    A new row's key is made from the fields in `key_from`.
    """

    key_from: list[str] = []
    extra = 0
    form = ContentForm
    formset = ContentFormSet
    formfield_overrides = FIELD_OVERRIDES
    template = "studio/inline.html"

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        own = [field.name for field in self.model.own_fields()]
        return own if self.model.spec.fixed_keys else [*own, "retired", *self.readonly_fields]

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        formset: Any = super().get_formset(request, obj, **kwargs)
        formset.key_from = self.key_from
        return formset

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return not self.model.spec.fixed_keys and super().has_add_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return not self.model.spec.fixed_keys and super().has_delete_permission(request, obj)
