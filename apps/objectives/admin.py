from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.objectives.models import Objective


@admin.register(Objective)
class ObjectiveAdmin(ContentAdmin):
    columns = ["order", "goal", "building", "target", "reward"]
