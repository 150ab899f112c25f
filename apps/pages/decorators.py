"""The two kinds of view that a player uses: screens, which only read, and actions."""

import hashlib
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from apps.accounts.operations import act_once
from apps.content.queries import live_content
from apps.core.rules.refusals import NotFound, Refusal, require_possible_ids
from apps.game.wording import explain
from apps.pages import queries
from apps.pages.forms import ActionForm
from apps.pages.presenters import journal
from apps.pages.presenters.frame import frame
from apps.pages.presenters.play import Play
from apps.pages.queries import Glance
from apps.pages.selection import Selection
from apps.zoo.queries import estate_of

View = Callable[..., HttpResponse]

# A poll names the version that its page shows.
VERSION_HEADER = "X-Shown-Version"
_MOST_NEWS = 3


class Done(NamedTuple):
    """What to tell the player, and where to go if not back."""

    message: str = ""
    url: str = ""


def zoo_required(view: View) -> View:
    """Passes a `Glance` at the player's zoo after the request."""

    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            back = _way_back(request) if request.method == "POST" else request.get_full_path()
            return _leave(request, redirect_to_login(back).url)
        if glance := queries.glance_at(request.user.pk):
            try:
                require_possible_ids(route.values())
                return view(request, glance, **route)
            except NotFound as missing:
                raise Http404 from missing
        return _leave(request, reverse("found"))

    return checked


def screen(template: str) -> Callable[[Callable[..., dict[str, Any]]], View]:
    """The view takes the request and a `Play`, and returns its template's context.

    With a `refusal` in that context, or one raised, the page answers 409.
    """

    def decorate(view: Callable[..., dict[str, Any]]) -> View:
        @wraps(view)
        def show(request: HttpRequest, glance: Glance, **route: Any) -> HttpResponse:
            shown = request.headers.get(VERSION_HEADER, "")
            if shown == glance.version:
                return HttpResponse(status=HTTPStatus.NO_CONTENT)
            # The estate first: content that is newer knows all its species, and older may not.
            estate, content = estate_of(glance.zoo.pk), live_content()
            selection = Selection.read(request.GET)
            play = Play(
                glance.zoo, glance.tick, glance.version, content, estate, selection, glance.seed
            )
            context = {"frame": frame(play), "news": _news(play, shown), "notices": glance.notices}
            try:
                context |= view(request, play, **route)
            except NotFound:
                raise
            except Refusal as refusal:
                context |= {"code": refusal.code, "reason": explain(refusal, content)}
                return render(request, "refused.html", context, status=HTTPStatus.CONFLICT)
            status = HTTPStatus.CONFLICT if context.get("refusal") else HTTPStatus.OK
            return render(request, template, context, status=status)

        return never_cache(require_safe(zoo_required(show)))

    return decorate


def action(form_class: type[ActionForm] = ActionForm) -> Callable[[Callable[..., Done]], View]:
    """The view takes the zoo's id, then the route's and the form's values by name."""

    def decorate(view: Callable[..., Done]) -> View:
        @wraps(view)
        def act(request: HttpRequest, glance: Glance, **route: Any) -> HttpResponse:
            form, done = form_class(request.POST), Done()
            if not form.is_valid():
                messages.error(request, _faults(form))
                return redirect(_way_back(request))
            values = dict(form.cleaned_data)
            # With the request in the key, one form's buttons can ask for different things.
            asked = f"{request.path} {sorted(values.items())}"
            key = f"{values.pop('token')} {hashlib.sha256(asked.encode()).hexdigest()}"
            try:
                answer = act_once(
                    request.user.pk or 0, key, asked, lambda: view(glance.zoo.pk, **route, **values)
                )
                done = Done(*answer)
            except NotFound:
                raise
            except Refusal as refusal:
                messages.error(request, explain(refusal))
            messages.success(request, done.message)
            return redirect(done.url or _way_back(request))

        return require_POST(zoo_required(act))

    return decorate


def _leave(request: HttpRequest, url: str) -> HttpResponse:
    """htmx would follow a plain redirect, and paste the other page into this one."""
    if "HX-Request" in request.headers:
        return HttpResponseClientRedirect(url)
    return HttpResponseRedirect(url)


def _way_back(request: HttpRequest) -> str:
    url = request.POST.get("next", "")
    ours = url.startswith("/") and url_has_allowed_host_and_scheme(url, allowed_hosts=None)
    return url if ours else reverse("zoo")


def _faults(form: Form) -> str:
    return " ".join(
        _("{field}: {fault}").format(field=field.label, fault=fault)
        for field in form
        for fault in field.errors
    )


def _news(play: Play, shown_version: str) -> list[journal.Line]:
    """What ticks have written in the journal since a polling page was drawn."""
    shown_tick = Glance.tick_of(shown_version)
    if shown_tick is None:
        return []
    latest = queries.journal_of(play.zoo.pk)[:_MOST_NEWS]
    return [journal.line(play, entry) for entry in latest if shown_tick < entry.tick <= play.tick]
