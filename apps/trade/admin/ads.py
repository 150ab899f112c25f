from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.core.admin import ReadOnlyAdmin
from apps.trade.models import Ad, AdTuning

admin.site.register(AdTuning, ContentAdmin)


@admin.register(Ad)
class AdAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "zoo", "coat", "stars", "price", "status", "posted_at", "ends_at"]
    list_filter = ["status"]
    list_select_related = ["zoo__site", "zoo__owner"]
    search_fields = ["zoo__site__name"]
    search_keys = ["zoo__site__name_key", "zoo__owner__name_key"]
