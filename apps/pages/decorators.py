"""The two kinds of view that a player uses: screens, which only read, and actions."""

from collections.abc import Callable, Sequence
from functools import wraps
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from apps.actions.pipeline import Intent, perform
from apps.core.rules.refusals import NotFound, Refusal, require_possible_ids
from apps.pages import confirmation, typed_values
from apps.pages.context import PageContext
from apps.pages.forms import CONFIRMED, SHOWN_HARMS, ActionForm
from apps.pages.frame import toasts
from apps.pages.frame.top_bar import frame
from apps.pages.page_version import PageVersion, page_version_of
from apps.pages.zoo.selection import Selection
from apps.wording.messages import explain
from apps.zoo.queries import estate_of
from apps.zoo.rules.costs import Cost, OverLimit
from apps.zoo.rules.harms import Harm

View = Callable[..., HttpResponse]

# A poll names the version that its page shows.
VERSION_HEADER = "X-Shown-Version"


class Done(NamedTuple):
    """What to tell the player, and where to go if not back."""

    message: str = ""
    url: str = ""


def zoo_required(view: View) -> View:
    """Passes a `PageVersion` at the player's zoo after the request."""

    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            back = _way_back(request) if request.method == "POST" else request.get_full_path()
            return _leave(request, redirect_to_login(back).url)
        if current := page_version_of(request.user.pk):
            try:
                require_possible_ids(route.values())
                return view(request, current, **route)
            except NotFound as missing:
                raise Http404 from missing
        return _leave(request, reverse("found"))

    return checked


def screen(template: str) -> Callable[[Callable[..., dict[str, Any]]], View]:
    """The view takes the request and a `PageContext`, and returns its template's context.

    With a `refusal` in that context, or one raised, the page answers 409.
    """

    def decorate(view: Callable[..., dict[str, Any]]) -> View:
        @wraps(view)
        def show(request: HttpRequest, current: PageVersion, **route: Any) -> HttpResponse:
            shown = request.headers.get(VERSION_HEADER, "")
            if shown == current.version:
                return HttpResponse(status=HTTPStatus.NO_CONTENT)
            player, typed = _context(request, current), typed_values.kept(request)
            asking = confirmation.pending(request, player)
            news = toasts.news(request, player, shown)
            context = {"frame": frame(player), "news": news, "notices": current.notices}
            here = request.resolver_match and request.resolver_match.view_name
            context |= {"here": here, "confirmation": asking, "typed_values": typed}
            try:
                context |= view(request, player, **route)
            except NotFound:
                raise
            except Refusal as refusal:
                context |= {"code": refusal.code, "reason": explain(refusal, player.content)}
                page = render(request, "frame/refused.html", context, status=HTTPStatus.CONFLICT)
            else:
                status = HTTPStatus.CONFLICT if context.get("refusal") else HTTPStatus.OK
                page = render(request, template, context, status=status)
            # Only now, since a view may draw from them.
            if not (asking or shown):
                typed_values.discard(request)
            toasts.remember(request, page, news)
            return page

        return never_cache(require_safe(zoo_required(show)))

    return decorate


def action(
    form_class: type[ActionForm] = ActionForm, ask: confirmation.Ask | None = None
) -> Callable[[Callable[..., Done]], View]:
    """The view takes the zoo's id, then the route's and the form's values by name.

    What cannot be undone has a question to `ask` first. So has any price that was not shown, and
    any danger that the action turns out to start.
    """

    def decorate(view: Callable[..., Done]) -> View:
        @wraps(view)
        def act(request: HttpRequest, current: PageVersion, **route: Any) -> HttpResponse:
            form = form_class(request.POST)
            if not form.is_valid():
                return _turn_down(request, form, _faults(form))
            try:
                done = _carry_out(request, current, form, ask, view, route | form.values)
            except confirmation.Unanswered:
                return _put_question(request, form, CONFIRMED)
            except OverLimit as over:
                return _put_question(request, form, CONFIRMED, true_cost=over.cost)
            except confirmation.Unwarned as unwarned:
                return _put_question(request, form, SHOWN_HARMS, harms=unwarned.harms)
            except NotFound:
                raise
            except Refusal as refusal:
                return _turn_down(request, form, explain(refusal))
            typed_values.discard(request)
            messages.success(request, done.message)
            return _go_on(request, done.url or _way_back(request))

        vars(act)["spec"] = confirmation.ActionSpec(form_class, ask)
        return require_POST(zoo_required(act))

    return decorate


@transaction.atomic
def _carry_out(
    request: HttpRequest,
    current: PageVersion,
    form: ActionForm,
    ask: confirmation.Ask | None,
    view: Callable[..., Done],
    values: dict[str, Any],
) -> Done:
    """It compares the zoo before and after, so that no action can forget a danger."""
    user_id, zoo_id = request.user.pk or 0, current.zoo.pk
    before: PageContext | None = None

    def require_answer() -> None:
        nonlocal before
        if locked := page_version_of(user_id):
            before = _context(request, locked)
            confirmation.require_answer(ask(before, **values) if ask else None, form)

    key = form.receipt_key(request.path)
    intent = Intent(user_id, zoo_id, form.shown_cost, key, check=require_answer)
    done = Done(*perform(intent, lambda: view(zoo_id, **values)))
    # A form that has acted already is only answered again.
    if before:
        confirmation.require_warned(before.foresight.harms_in(estate_of(zoo_id)), form)
    return done


def _context(request: HttpRequest, current: PageVersion) -> PageContext:
    return PageContext(current, Selection.read(request.GET))


def _put_question(
    request: HttpRequest,
    form: ActionForm,
    answered_in: str,
    true_cost: Cost | None = None,
    harms: Sequence[Harm] = (),
) -> HttpResponse:
    """`answered_in` is the field that would hold an earlier yes to this kind of question."""
    if form.cleaned_data[answered_in]:
        messages.error(request, _("Things have changed since you looked. Nothing was done."))
    typed_values.keep(request, form.typed)
    back = _way_back(request)
    return _go_on(request, confirmation.address_asking(request, form, back, true_cost, harms))


def _turn_down(request: HttpRequest, form: ActionForm, reason: str) -> HttpResponse:
    typed_values.keep(request, form.typed)
    messages.error(request, reason)
    return _go_on(request, _way_back(request))


def go_on(request: HttpRequest, url: str = "") -> HttpResponse:
    """Ends a form that is no `@action`. Without a `url`, it goes back."""
    return _go_on(request, url or _way_back(request))


def _go_on(request: HttpRequest, url: str) -> HttpResponse:
    """A screen is updated in place. Another one is loaded whole, with its styles and scripts."""
    showing = urlsplit(request.headers.get("HX-Current-URL", url)).path
    return redirect(url) if showing == urlsplit(url).path else _leave(request, url)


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
