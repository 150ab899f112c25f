"""The calendar, and each scheduled release's page."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.content.admin.links import url_of
from apps.content.admin.site import draft_of
from apps.content.dates import span_of
from apps.content.operations import DraftMoved
from apps.content.queries import Draft, live_tables
from apps.content.registry import content_models
from apps.content.rules.changes import Clash
from apps.content.rules.periods import Period
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.recovering import plan_return
from apps.content.wording import days_of
from apps.studio import agenda, scheduling
from apps.studio.diff import diff_of
from apps.studio.forms import TimeForm
from apps.studio.models import Outcome, ScheduledRelease
from apps.studio.views.base import designers_only, say_draft_moved, studio_page
from apps.studio.views.transfer import described

_YEARS = range(2000, 3000)


class Listed(NamedTuple):
    table: str
    name: str
    url: str


class PeriodLine(NamedTuple):
    dates: agenda.Dates
    days: str
    state: str
    rows: list[Listed]


@designers_only
def calendar(request: HttpRequest) -> HttpResponse:
    today, draft = timezone.localdate(), draft_of(request)
    month = _month_in(request.GET.get("month", "")) or today.replace(day=1)
    clashes = agenda.clashes_ahead(live_tables())
    releases = list(ScheduledRelease.objects.select_related("author").defer("pack"))
    periods = agenda.every_period(draft, clashes)
    shown = [each for each in releases if each.outcome != Outcome.CANCELLED]
    return studio_page(
        request,
        "studio/calendar.html",
        _("Calendar"),
        now=timezone.now(),
        today=today,
        month=month,
        month_before=month - timedelta(days=1),
        month_after=month + timedelta(days=31),
        weeks=agenda.weeks_of(month, shown, periods),
        releases=[(each, _obstacles(each, clashes, draft)) for each in releases],
        periods=[_period_line(each, draft, today) for each in periods],
    )


@designers_only
def scheduled_release(request: HttpRequest, number: int) -> HttpResponse:
    scheduled = get_object_or_404(ScheduledRelease, pk=number)
    moving = "move" in request.POST
    form = TimeForm(request.POST if moving else None, initial={"at": scheduled.publish_at})
    if request.method == "POST" and (response := _act(request, scheduled, form)):
        return response
    scheduled.refresh_from_db()
    draft, context = draft_of(request), dict[str, Any]()
    if scheduled.outcome != Outcome.PUBLISHED:
        try:
            plan = plan_return(scheduled.rows, scheduled.based_on, draft)
            context = {"previewed": plan.digest, **described(plan, draft)}
        except FileRefused as refused:
            context = {"faults": refused.sentences}
    return studio_page(
        request,
        "studio/scheduled.html",
        _("Scheduled release"),
        scheduled=scheduled,
        form=form,
        obstacles=_obstacles(scheduled, agenda.clashes_ahead(live_tables()), draft),
        reviewed_changes=diff_of(scheduled.changes, draft),
        **context,
    )


def _act(request: HttpRequest, scheduled: ScheduledRelease, form: TimeForm) -> HttpResponse | None:
    try:
        if form.is_bound:
            if not form.is_valid():
                return None
            scheduling.move(scheduled.pk, form.cleaned_data["at"])
            messages.success(request, _("The time is changed."))
        elif "cancel" in request.POST:
            scheduling.cancel(scheduled.pk)
            messages.success(request, _("It is cancelled. You can still bring its changes back."))
        else:
            previewed, keep_draft = request.POST.get("previewed", ""), "keep_draft" in request.POST
            scheduling.bring_back(scheduled.pk, request.user.pk, previewed, keep_draft)
            messages.success(request, _("It is off the calendar, and back in the draft."))
            return redirect("studio_publish")
    except scheduling.NotWaiting:
        messages.error(request, _("Nothing was done: this has changed since you looked."))
    except DraftMoved:
        say_draft_moved(request)
    except FileRefused as refused:
        messages.error(request, " ".join(refused.sentences))
    return redirect(scheduled)


def _obstacles(
    scheduled: ScheduledRelease, clashes: dict[ScheduledRelease, list[Clash]], draft: Draft
) -> list[str]:
    if scheduled not in clashes:
        return []
    found = clashes[scheduled] + agenda.namesakes_in(draft, scheduled.changes)
    return [agenda.clash_in_words(each) for each in found]


def _month_in(text: str) -> date | None:
    try:
        month = date.fromisoformat(f"{text}-01")
    except ValueError:
        return None
    return month if month.year in _YEARS else None


def _period_line(dates: agenda.Dates, draft: Draft, today: date) -> PeriodLine:
    period, known = dates.period, content_models()
    rows = []
    for table, key in period.rows:
        row, title = draft.rows.get((table, key)), str(known[table]._meta.verbose_name)
        rows.append(Listed(title, str(row or key), url_of(row) if row else ""))
    return PeriodLine(dates, days_of(period), dates.source or _state_of(period, today), rows)


def _state_of(period: Period, today: date) -> str:
    first, last = span_of(period)
    if today < first:
        return pgettext("period", "To come")
    return pgettext("period", "Under way") if today <= last else pgettext("period", "Over")
