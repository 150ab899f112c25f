"""Where a content row is edited."""

from django.contrib import admin
from django.urls import reverse

from apps.content.models import ContentRow


def row_url(model: type[ContentRow], key: str, field: str = "") -> str:
    """Empty if there is no such row."""
    row = model._default_manager.filter(key=key).first()
    return url_of(row, field) if row else ""


def url_of(row: ContentRow, field: str = "") -> str:
    """The row's form, or the form that holds it as an inline."""
    model = type(row)
    if admin.site.is_registered(model):
        return _form_url(row) + (f"#id_{field}" if field else "")
    for reference in model.own_fields():
        parent = getattr(row, reference.name)
        if isinstance(parent, ContentRow) and _has_inline(type(parent), model):
            return f"{_form_url(parent)}#{reference.related_query_name()}-group"  # type: ignore[attr-defined]
    return ""


def list_url(model: type[ContentRow]) -> str:
    return reverse(_route(model, "changelist")) if admin.site.is_registered(model) else ""


def add_url(model: type[ContentRow]) -> str:
    return reverse(_route(model, "add"))


def duplicate_url(row: ContentRow) -> str:
    return f"{add_url(type(row))}?duplicate={row.pk}"


def _form_url(row: ContentRow) -> str:
    return reverse(_route(type(row), "change"), args=[row.pk])


def _route(model: type[ContentRow], page: str) -> str:
    return f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}"


def _has_inline(parent: type[ContentRow], model: type[ContentRow]) -> bool:
    return admin.site.is_registered(parent) and any(
        inline.model is model for inline in admin.site.get_model_admin(parent).inlines
    )
