from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.objectives.models import Objective, ObjectiveGate, RewardShare


@admin.register(Objective)
class ObjectiveAdmin(ContentAdmin):
    columns = ["order", "goal", "building", "target", "reward"]


@admin.register(ObjectiveGate)
class ObjectiveGateAdmin(ContentAdmin):
    columns = ["objective", "research_level"]
    list_select_related = ["objective"]


@admin.register(RewardShare)
class RewardShareAdmin(ContentAdmin):
    columns = ["from_order", "share", "ticks"]
