from django.contrib import admin
from django.http import HttpRequest

from apps.accounts.models import User
from apps.core.admin import ReadOnlyAdmin


@admin.register(User)
class UserAdmin(ReadOnlyAdmin):
    list_display = ["username", "is_staff", "date_joined", "last_login", "suspended_for"]
    details = ["is_active", "groups"]
    list_filter = ["is_staff"]
    search_fields = ["username"]
    search_keys = ["name_key"]
    ordering = ["username"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """The admin filters on any column named in the address, which would spell out a hash."""
        return lookup.partition("__")[0] in self.list_filter
