from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin
from apps.content.rules.catalogue import build
from apps.core.admin import ReadOnlyAdmin
from apps.equipment import models
from apps.equipment.rules.content import Affix, Stat
from apps.sprites.admin import sprite_column

STATS: Any = (_("Stats"), {"fields": [stat.value for stat in Stat]})

admin.site.register([models.Element, models.EquipmentTuning, models.WeaponType], ContentAdmin)
admin.site.register(models.Rarity, ContentAdmin, columns=["order", "colour"])
admin.site.register(models.RangerTuning, ContentAdmin, fieldsets=[STATS])
admin.site.register(models.Status, ContentAdmin, columns=["turns", "damage_share", "skip_chance"])


@admin.register(models.Consumable)
class ThingAdmin(ContentAdmin):
    columns = [sprite_column, "rarity", "value", "id"]
    list_filter = ["rarity"]
    list_select_related = ["sprite", "rarity"]


@admin.register(models.Weapon)
class WeaponAdmin(ThingAdmin):
    columns = [*ThingAdmin.columns, "weapon_type"]
    list_filter = ["rarity", "weapon_type"]
    list_select_related = [*ThingAdmin.list_select_related, "weapon_type"]
    fieldsets = [STATS]


@admin.register(models.Armour)
class ArmourAdmin(ThingAdmin):
    columns = [*ThingAdmin.columns, "slot"]
    list_filter = ["rarity", "slot"]
    fieldsets = [STATS]


@admin.register(models.Affix)
class AffixAdmin(ContentAdmin):
    columns = ["placement", "effect_type", "min_value", "max_value", "weight", "folded_bases"]
    list_filter = ["placement", "effect_type"]
    list_select_related = ["element", "status"]
    readonly_fields = ["bases"]
    fieldsets = [
        (
            _("In names"),
            {
                "fields": [
                    "placement",
                    "fragment_en",
                    "fragment_fr",
                    "feminine_fragment",
                    "plural_fragment",
                    "feminine_plural_fragment",
                ]
            },
        ),
        (
            _("Effect"),
            {"fields": ["effect_type", "stat", "element", "status", "min_value", "max_value"]},
        ),
        (
            _("Where it appears"),
            {
                "fields": [
                    "weight",
                    "applies_to_weapons",
                    "weapon_types",
                    "applies_to_armours",
                    "armour_slots",
                    "bases",
                ]
            },
        ),
    ]

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """The bases are read once for the whole list."""
        changelist, bases = super().get_changelist_instance(request), _draft_bases()
        for affix in changelist.result_list:
            affix.base_names = _names_fitting(affix, bases)
        return changelist

    @admin.display(description=_("can appear on"))
    def folded_bases(self, affix: Any) -> str:
        """In full, one affix could fill the screen."""
        if not (count := len(affix.base_names)):
            return gettext("Nothing")
        summary = ngettext("{count} base", "{count} bases", count).format(count=count)
        names = ", ".join(affix.base_names)
        return format_html("<details><summary>{}</summary>{}</details>", summary, names)

    @admin.display(description=_("can appear on"))
    def bases(self, affix: models.Affix) -> str:
        """From the saved row: a refused form leaves `affix` half changed."""
        saved = models.Affix.objects.filter(pk=affix.pk).first()
        if saved is None:
            return gettext("Save to see the list.")
        return ", ".join(_names_fitting(saved, _draft_bases())) or gettext("Nothing")


def _names_fitting(affix: models.Affix, bases: list[tuple[str, Any]]) -> list[str]:
    spec = build(Affix, affix.as_row())
    return [name for name, base in bases if spec.weight and not spec.retired and spec.fits(base)]


def _draft_bases() -> list[tuple[str, Any]]:
    rows: list[models.Weapon | models.Armour] = [
        *models.Weapon.objects.select_related("sprite", "rarity", "weapon_type", "element"),
        *models.Armour.objects.select_related("sprite", "rarity"),
    ]
    return [(str(row), build(row.spec, row.as_row())) for row in rows if not row.retired]


@admin.register(models.Ranger)
class RangerAdmin(ReadOnlyAdmin):
    list_display = ["zoo", "level", "experience", "expeditions"]
    list_select_related = ["zoo__site", "zoo__owner"]


@admin.register(models.Item)
class ItemAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "zoo", "place", "rarity", "price"]
    list_filter = ["place", "rarity"]
    list_select_related = ["zoo__site", "zoo__owner"]
    details = ["base", "rolls", "stats", "created_at"]
