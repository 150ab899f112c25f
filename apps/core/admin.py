"""Live game state in the admin: only operations change it, so nobody edits it here."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest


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
    show_full_result_count = False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [*(name for name in self.list_display if name != "__str__"), *self.details]


class ReadOnlyInline(ReadOnly, admin.TabularInline[Any, Any]):
    pass
