from django.contrib import admin
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin
from apps.core.admin import ReadOnlyAdmin
from apps.world.models import (
    Biome,
    Climate,
    MapTuning,
    NamePool,
    Season,
    Site,
    SiteDensity,
    Weather,
    World,
    WorldTuning,
)

admin.site.register([MapTuning, NamePool, WorldTuning], ContentAdmin)
admin.site.register(Climate, ContentAdmin, columns=["temperature", "lowland", "water", "highland"])
admin.site.register(Weather, ContentAdmin, columns=["weight", "visitors", "truck_speed"])


@admin.register(Biome)
class BiomeAdmin(ContentAdmin):
    columns = ["ground", "temperature", "water"]
    fieldsets = [(_("Ground"), {"fields": ["temperature", "colour", "water", "scenery"]})]

    @admin.display(description=_("ground colour"))
    def ground(self, biome: Biome) -> str:
        return format_html(
            '<svg width="48" height="24" role="img" aria-label="{0}">'
            '<path d="M24 0 48 12 24 24 0 12z" fill="{0}"/></svg>',
            biome.colour,
        )


@admin.register(Season)
class SeasonAdmin(ContentAdmin):
    columns = ["visitors", "breeding_chance", "truck_speed"]


@admin.register(SiteDensity)
class SiteDensityAdmin(ContentAdmin):
    columns = ["per_side", "promised"]


@admin.register(World)
class WorldAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "tick", "phase", "tick_ended_at", "tick_ms", "zoos_founded"]
    details = ["seed"]


@admin.register(Site)
class SiteAdmin(ReadOnlyAdmin):
    list_display = ["name", "kind", "x", "y"]
    list_filter = ["kind"]
    search_fields = ["name"]
    search_keys = ["name_key"]
