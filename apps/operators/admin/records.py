from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from apps.core.admin import ReadOnlyAdmin
from apps.operators.models import Invitation, LogbookEntry


@admin.register(LogbookEntry)
class LogbookAdmin(ReadOnlyAdmin):
    list_display = ["at", "tick", "operator", "channel", "action"]
    list_filter = ["channel", "operator"]
    search_fields = ["operator", "code", "params__player"]

    @admin.display(description=_("action"))
    def action(self, entry: LogbookEntry) -> str:
        return str(entry)


@admin.register(Invitation)
class InvitationAdmin(ReadOnlyAdmin):
    list_display = ["id", "code", "note", "places", "used", "expires_at"]
    search_fields = ["code", "note"]
