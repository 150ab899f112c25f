from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from apps.cities.models import Campaign, CityEvent, CityStyle, CityTuning
from apps.content.admin import ContentAdmin
from apps.sprites.admin import thumbnail

admin.site.register(CityTuning, ContentAdmin)


@admin.register(CityStyle)
class CityStyleAdmin(ContentAdmin):
    columns = ["picture"]

    @admin.display(description=_("sprite"))
    def picture(self, style: CityStyle) -> str:
        return thumbnail(style.large_sprite)


@admin.register(CityEvent)
class CityEventAdmin(ContentAdmin):
    columns = ["season", "chance", "ticks", "flow_factor"]


@admin.register(Campaign)
class CampaignAdmin(ContentAdmin):
    columns = ["price", "factor", "ticks"]
