"""Simulating the draft, and reading what came of it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST
from kombu.exceptions import OperationalError

from apps.content.admin.site import draft_of
from apps.content.queries import digest_of
from apps.content.rules.problems import InvalidContent
from apps.studio import simulations
from apps.studio.models import Failure, Simulation, State
from apps.studio.review import review
from apps.studio.simulation_report import report_file, report_of
from apps.studio.tasks import launch_simulation
from apps.studio.views.base import designers_only, studio_page
from apps.wording.formats import figure
from apps.zoo.rules.content import TOP_LEVEL

RUN_PAGE = "studio_simulation"
# Ticks × zoos × seeds: about half an hour.
MOST_WORK = 200_000


class OptionsForm(forms.Form):
    ticks = forms.IntegerField(
        label=gettext_lazy("Ticks"),
        help_text=gettext_lazy("24 make a game day."),
        initial=480,
        min_value=1,
        max_value=20_000,
    )
    zoos = forms.IntegerField(label=gettext_lazy("Zoos"), initial=6, min_value=1, max_value=50)
    seeds = forms.IntegerField(
        label=gettext_lazy("Seeds"),
        help_text=gettext_lazy("Each is another world. Use several to tell a change from luck."),
        initial=1,
        min_value=1,
        max_value=10,
    )
    level = forms.IntegerField(
        label=gettext_lazy("Starting level"),
        help_text=gettext_lazy(
            "The research level of every zoo, with a purse and ranger to match."
        ),
        initial=1,
        min_value=1,
        max_value=TOP_LEVEL,
    )

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and given["ticks"] * given["zoos"] * given["seeds"] > MOST_WORK:
            message = _("That would take too long: keep ticks × zoos × seeds within {most}.")
            raise forms.ValidationError(message.format(most=figure(MOST_WORK)))


@designers_only
def index(request: HttpRequest) -> HttpResponse:
    form, draft = OptionsForm(request.POST if request.method == "POST" else None), draft_of(request)
    errors = []
    if form.is_valid():
        try:
            asked = simulations.ask_for(draft.tables, request.user.pk, **form.cleaned_data)
        except InvalidContent:
            errors = review(draft.tables, draft).errors
        except simulations.AlreadyRunning:
            messages.error(request, _("A simulation is already running. Wait for it, or stop it."))
        else:
            transaction.on_commit(lambda: _launch(asked))
            return redirect(RUN_PAGE, asked.pk)
    past = list(Simulation.objects.defer("packs", "runs").select_related("author"))
    for simulation in past:
        simulation.notice_silence()
    return studio_page(
        request,
        "studio/simulations/index.html",
        _("Simulate the draft"),
        form=form,
        errors=errors,
        has_changes=bool(draft.changes),
        past=past,
        running=next((each for each in past if each.is_running), None),
    )


@designers_only
def show(request: HttpRequest, number: int) -> HttpResponse:
    simulation = get_object_or_404(Simulation.objects.defer("packs"), pk=number)
    simulation.notice_silence()
    report: dict[str, Any] = {}
    if simulation.is_done:
        report = report_of(simulation.sides())
        report["draft_moved"] = digest_of(draft_of(request).tables) != simulation.draft_digest
    template = "studio/simulations/run.html"
    return studio_page(request, template, str(simulation), simulation=simulation, **report)


@designers_only
def progress(request: HttpRequest, number: int) -> HttpResponse:
    """The per cent done, or no content once the run is over."""
    simulation = Simulation.objects.defer("packs", "runs").filter(pk=number).first()
    if simulation and simulation.is_running and not simulation.notice_silence():
        return HttpResponse(str(simulation.per_cent), content_type="text/plain")
    return HttpResponse(status=204)


@designers_only
@require_POST
def stop(request: HttpRequest, number: int) -> HttpResponse:
    simulations.stop(number)
    return redirect(RUN_PAGE, number)


@designers_only
def download(request: HttpRequest, number: int) -> HttpResponse:
    simulation = get_object_or_404(Simulation, pk=number, state=State.DONE)
    disposition = content_disposition_header(True, f"simulation-{number}.html")
    return HttpResponse(
        report_file(simulation.sides()), headers={"Content-Disposition": disposition}
    )


def _launch(simulation: Simulation) -> None:
    try:
        launch_simulation.delay(simulation.pk)
    except OperationalError:
        simulations.fail(simulation.pk, Failure.NO_BROKER)
