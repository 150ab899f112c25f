from django.contrib import admin

from apps.bots.models import AdHabits, BloodlineTuning, Bot, BotTuning, LayoutTuning, Strategy
from apps.content.admin import ContentAdmin
from apps.core.admin import ReadOnlyAdmin
from apps.sprites.admin import sprite_column

admin.site.register([BotTuning, LayoutTuning, BloodlineTuning, AdHabits], ContentAdmin)


@admin.register(Strategy)
class StrategyAdmin(ContentAdmin):
    columns = [sprite_column, "weight", "herd", "bid_factor"]


@admin.register(Bot)
class BotAdmin(ReadOnlyAdmin):
    list_display = ["zoo", "strategy", "next_turn", "set_aside"]
    list_filter = ["strategy", "set_aside"]
    list_select_related = ["zoo__site", "zoo__owner"]
