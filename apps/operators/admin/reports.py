from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Case, F, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.core.rules.refusals import Refusal
from apps.operators.admin.base import OperatedAdmin
from apps.operators.admin.dashboard_forms import SentenceForm
from apps.operators.operations import moderation
from apps.operators.operations.logbook import Operator
from apps.social.models import Report
from apps.social.models.reports import Outcome
from apps.social.queries.mutes import running_mutes
from apps.social.queries.reports import waiting_reports
from apps.wording.messages import explain, say


class LineForm(forms.Form):
    line = forms.IntegerField()


ANSWERS: dict[str, tuple[type[forms.Form], Callable[..., object]]] = {
    "remove": (LineForm, moderation.remove_reported),
    "mute": (SentenceForm, moderation.mute_author),
    "uphold": (forms.Form, moderation.uphold),
    "dismiss": (forms.Form, moderation.dismiss),
}


@admin.register(Report)
class ReportAdmin(OperatedAdmin):
    """The only page on which operators read what players wrote to each other."""

    list_display = ["__str__", "created_at", "outcome", "subject", "author", "excerpt"]
    list_filter = ["outcome", "subject"]
    list_select_related = ["author__owner", "author__site"]
    search_fields = ["author__owner__username", "reporter__owner__username"]
    search_keys = ["author__owner__name_key", "reporter__owner__name_key"]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """Those that wait come first, oldest first."""
        return [Case(When(outcome=Outcome.OPEN, then=F("pk"))).asc(nulls_last=True), "-pk"]

    @admin.display(description=_("Text"))
    def excerpt(self, report: Report) -> str:
        return Truncator(" · ".join(quote.text for quote in report.quotes)).chars(80)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (report := self.get_object(request, object_id)) is None:
            self.message_user(request, gettext("That is no longer there."), messages.WARNING)
            return redirect("admin:social_report_changelist")
        sentence: forms.Form = SentenceForm()
        if request.method == "POST":
            action = request.POST.get("action", "")
            if action not in ANSWERS or not self.has_operate_permission(request):
                raise PermissionDenied
            form = ANSWERS[action][0](request.POST)
            if self._answer(request, report, action, form):
                return redirect(request.path)
            if action == "mute":
                sentence = form
        context = self.admin_site.each_context(request) | _about(report) | {"sentence": sentence}
        context["may_operate"] = self.has_operate_permission(request)
        return TemplateResponse(request, "operators/report.html", context)

    def _answer(self, request: HttpRequest, report: Report, action: str, form: forms.Form) -> bool:
        if not form.is_valid():
            messages.error(request, gettext("Nothing was changed: correct the form below."))
            return False
        try:
            done = ANSWERS[action][1](Operator.behind(request), report, **form.cleaned_data)
        except Refusal as refusal:
            messages.error(request, explain(refusal))
            return False
        messages.success(request, str(done))
        return True


def _about(report: Report) -> dict[str, Any]:
    author, removable = report.author_id or 0, report.removable
    others: QuerySet[Report] = Report.objects.filter(author=author).exclude(pk=report.pk)
    return {
        "title": str(report),
        "report": report,
        "waits": report.outcome == Outcome.OPEN,
        "quotes": [
            (line, say(part), text, line in removable, line in report.removed)
            for line, (part, text) in enumerate(report.quotes)
        ],
        "upheld_before": others.filter(outcome=Outcome.UPHELD).count(),
        "mute": running_mutes().filter(zoo=author).first(),
        "following": waiting_reports().exclude(pk=report.pk).order_by("pk").first(),
    }
