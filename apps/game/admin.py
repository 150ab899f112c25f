from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from apps.content.admin import ContentAdmin
from apps.core.admin import ReadOnlyAdmin
from apps.game.models import Incident, Objective
from apps.game.operations import incidents


@admin.register(Objective)
class ObjectiveAdmin(ContentAdmin):
    columns = ["order", "goal", "building", "target", "reward"]


@admin.register(Incident)
class IncidentAdmin(ReadOnlyAdmin):
    list_display = ["model", "row_id", "tick", "summary"]
    details = ["traceback"]
    actions = ["retry"]

    @admin.display(description=_("error"))
    def summary(self, incident: Incident) -> str:
        return incident.summary

    @admin.display(description=_("details"))
    def traceback(self, incident: Incident) -> str:
        return format_html("<pre>{}</pre>", incident.error)

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("game.change_incident")

    @admin.action(description=_("Retry at the next tick"), permissions=["retry"])
    def retry(self, request: HttpRequest, chosen: QuerySet[Incident]) -> None:
        for incident in chosen:
            incidents.retry(incident)
        sentence = ngettext(
            "The next tick will retry {count} row.",
            "The next tick will retry {count} rows.",
            len(chosen),
        )
        self.message_user(request, sentence.format(count=len(chosen)))
