from django.contrib import admin

from apps.conservation.models import Programme, ProgrammeTuning, WrittenProgramme
from apps.content.admin import ContentAdmin
from apps.content.admin.dates import ShowsDates
from apps.core.admin import ReadOnlyAdmin

admin.site.register(ProgrammeTuning, ContentAdmin)


@admin.register(WrittenProgramme)
class WrittenProgrammeAdmin(ShowsDates, ContentAdmin):
    columns = ["week", "decoration"]
    readonly_fields = ["dates"]


@admin.register(Programme)
class ProgrammeAdmin(ReadOnlyAdmin):
    list_display = ["id", "ends_at", "written", "species", "goal", "reached"]
