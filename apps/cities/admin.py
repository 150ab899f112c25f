from django.contrib import admin

from apps.cities.models import City, CityTuning
from apps.content.admin import ContentAdmin
from apps.core.admin import ReadOnlyAdmin

admin.site.register(CityTuning, ContentAdmin)


@admin.register(City)
class CityAdmin(ReadOnlyAdmin):
    list_display = ["site", "population"]
    search_fields = ["site__name"]
