from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.prestige.models import PrestigeTuning, Rank

admin.site.register(PrestigeTuning, ContentAdmin)


@admin.register(Rank)
class RankAdmin(ContentAdmin):
    columns = ["prestige"]
