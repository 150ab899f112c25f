from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from apps.content.admin import ContentAdmin
from apps.core.admin import ReadOnlyAdmin
from apps.equipment.admin import STATS
from apps.expeditions.drop_form import EnemyForm
from apps.expeditions.models import BattleTuning, Difficulty, Enemy, HardZone, Skill, Zone, ZoneKind
from apps.sprites.admin import sprite_column

admin.site.register(BattleTuning, ContentAdmin)


@admin.register(Skill)
class SkillAdmin(ContentAdmin):
    columns = ["ranger_level", "weapon_type", "cost", "power"]


@admin.register(Enemy)
class EnemyAdmin(ContentAdmin):
    columns = [sprite_column, "health", "attack", "experience"]
    list_select_related = ["sprite"]
    form = EnemyForm
    fieldsets = [
        STATS,
        (_("Rewards"), {"fields": ["experience", "coins", "drop_table"]}),
        (
            _("The drop table as JSON"),
            {"fields": ["drop_json", "drop_json_shown"], "classes": ["collapse"]},
        ),
    ]


@admin.register(Difficulty)
class DifficultyAdmin(ContentAdmin):
    columns = ["rank", "advised_level", "fights", "strength"]


@admin.register(HardZone)
class HardZoneAdmin(ContentAdmin):
    columns = ["from_rank", "heavy_chance", "heavy_power", "prize"]


@admin.register(ZoneKind)
class ZoneKindAdmin(ContentAdmin):
    columns = [sprite_column, "boss"]
    fieldsets = [
        (_("Fights"), {"fields": ["enemies", "boss", "boss_from_rank", "rescues"]}),
        (_("Shop"), {"fields": ["vendor_sprite", "shop_pool"]}),
    ]


@admin.register(Zone)
class ZoneAdmin(ReadOnlyAdmin):
    list_display = ["site", "kind", "difficulty"]
    list_filter = ["kind", "difficulty"]
    list_select_related = ["site"]
