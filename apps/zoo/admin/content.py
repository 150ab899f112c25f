from typing import Any

from django.contrib import admin
from django.forms import model_to_dict
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin, ContentInline
from apps.sprites.admin import sprite_column, thumbnail
from apps.zoo import models
from apps.zoo.admin.coat_pictures import coats_of_species
from apps.zoo.admin.cost_curve import cost_curve
from apps.zoo.admin.habitats import NeedsInline
from apps.zoo.rules.content import LEVEL_EFFECTS, SHAPERS

admin.site.register(
    [
        models.BreedingTuning,
        models.CareTuning,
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
        (_("Coats"), {"fields": ["coats"]}),
    ]
    readonly_fields = ["coats"]
    inlines = [NeedsInline]

    @admin.display(description=_("coats"))
    def coats(self, species: models.Species) -> str:
        # A refused form has written its values on `species`.
        saved = models.Species.objects.filter(pk=species.pk).first()
        return coats_of_species(saved) if saved else gettext("It will have the general coats.")

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> Any:
        """A duplicate is shown with its original's needs. Sent back, they must count as new."""
        options = super().get_formset_kwargs(request, obj, inline, prefix)
        shown = request.method == "GET" and isinstance(inline, NeedsInline)
        if shown and (original := self.get_object(request, request.GET.get("duplicate", ""))):
            copied = original.needs.filter(retired=False)
            options["initial"] = [model_to_dict(each, exclude=["id", "species"]) for each in copied]
        return options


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


@admin.register(models.Fence)
class FenceAdmin(ContentAdmin):
    columns = ["biome", "style", "colour"]
    list_select_related = ["biome"]
