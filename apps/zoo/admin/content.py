from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin, ContentInline
from apps.sprites.admin import sprite_column, thumbnail
from apps.zoo import models
from apps.zoo.admin.cost_curve import cost_curve
from apps.zoo.rules.content import LEVEL_EFFECTS, SHAPERS

admin.site.register(
    [
        models.BreedingTuning,
        models.CareTuning,
        models.HabitatTuning,
        models.LandTuning,
        models.StartTuning,
        models.VisitorTuning,
    ],
    ContentAdmin,
)


@admin.register(models.Species)
class SpeciesAdmin(ContentAdmin):
    columns = [sprite_column, "level", "price", "appeal"]
    list_filter = ["level", "predator", "retired"]
    list_select_related = ["sprite"]
    fieldsets = [
        (_("On the ground"), {"fields": ["sprite", "width", "depth", "predator"]}),
        (_("Worth"), {"fields": ["level", "price", "appeal"]}),
        (
            _("Needs"),
            {"fields": ["rations", "coldest", "ideal_temperature", "hottest", "habitats"]},
        ),
        (_("Pace"), {"fields": ["growth_ticks", "reception_ticks", "breeding_ticks"]}),
    ]


class LevelInline(ContentInline):
    model = models.BuildingLevel
    readonly_fields = ["level"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        effects = LEVEL_EFFECTS[obj.key] if obj else ()
        return ["level", "sprite", "price", *effects]


@admin.register(models.BuildingKind)
class BuildingKindAdmin(ContentAdmin):
    columns = ["picture", "capacity", "upkeep", "price_factor"]
    inlines = [LevelInline]
    readonly_fields = ["curve"]
    fieldsets = [(_("Costs"), {"fields": ["upkeep", "price_factor", "curve"]})]

    @admin.display(description=_("cost curve"))
    def curve(self, kind: models.BuildingKind) -> str:
        return cost_curve(kind)

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["capacity"] if obj and obj.key in SHAPERS else []

    @admin.display(description=_("sprite"))
    def picture(self, kind: models.BuildingKind) -> str:
        return thumbnail(kind.levels.select_related("sprite").earliest("level").sprite)


@admin.register(models.Danger)
class DangerAdmin(ContentAdmin):
    columns = ["ticks"]


@admin.register(models.SpeciesNeeds)
class SpeciesNeedsAdmin(ContentAdmin):
    columns = ["room", "smallest_group", "largest_group"]


@admin.register(models.DecorationKind)
class DecorationKindAdmin(ContentAdmin):
    columns = [sprite_column, "role", "price", "research_points"]
    list_filter = ["role", "retired"]
    list_select_related = ["sprite"]


@admin.register(models.Fence)
class FenceAdmin(ContentAdmin):
    columns = ["biome", "style", "colour"]
    list_select_related = ["biome"]
