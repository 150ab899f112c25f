from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from apps.game.models import Incident
from apps.operators.admin.base import OperatedAdmin
from apps.operators.operations import interventions
from apps.operators.operations.logbook import Operator


def will_retry(count: int) -> str:
    return ngettext(
        "The next tick will retry {count} row.", "The next tick will retry {count} rows.", count
    ).format(count=count)


@admin.register(Incident)
class IncidentAdmin(OperatedAdmin):
    list_display = ["model", "row_id", "tick", "summary"]
    details = ["traceback"]
    actions = ["retry"]

    @admin.display(description=_("error"))
    def summary(self, incident: Incident) -> str:
        return incident.summary

    @admin.display(description=_("details"))
    def traceback(self, incident: Incident) -> str:
        return format_html("<pre>{}</pre>", incident.error)

    @admin.action(description=_("Retry at the next tick"), permissions=["operate"])
    def retry(self, request: HttpRequest, chosen: QuerySet[Incident]) -> None:
        incidents = list(chosen)
        interventions.retry(Operator.behind(request), incidents)
        self.message_user(request, will_retry(len(incidents)))
