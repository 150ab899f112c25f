"""Live game state in the admin: only operations change it, so nobody edits it here."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from apps.core.rules.names import name_key

_LONGEST_NAME = 150


class ReadOnly:
    """Denies superusers too."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyAdmin(ReadOnly, admin.ModelAdmin[Any]):
    """A row's page shows the list's columns, then `details`, and never any other field."""

    details: list[str] = []
    # Paths to `name_key` columns, which a search looks in as well as in `search_fields`.
    search_keys: list[str] = []
    show_full_result_count = False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        if key := name_key(search_term[:_LONGEST_NAME]):
            for path in self.search_keys:
                found |= queryset.filter(**{f"{path}__contains": key})
        return found, may_repeat

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [*(name for name in self.list_display if name != "__str__"), *self.details]


class ReadOnlyInline(ReadOnly, admin.TabularInline[Any, Any]):
    pass
