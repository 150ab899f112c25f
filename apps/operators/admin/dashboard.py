import hashlib
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from apps.accounts.models import User
from apps.core.repeating import SECRET, repeatable
from apps.core.rules.refusals import Refusal
from apps.game.models import Incident
from apps.operators.admin.dashboard_forms import ACTIONS
from apps.operators.models import OPERATE, Invitation, LegalPage, LogbookEntry
from apps.operators.operations.logbook import Operator
from apps.operators.operations.players import ResetLink
from apps.operators.queries.status import last_backup_at, status
from apps.social.queries.mutes import running_mutes
from apps.social.queries.reports import waiting_reports
from apps.wording.messages import explain
from apps.world.queries import the_world
from apps.zoo.models import Zoo

_ROWS = 8


def _works_in_batches(request: HttpRequest) -> bool:
    action = request.POST.get("action")
    return action == "reopen_market" or (action == "retry" and "incident" not in request.POST)


@admin.site.admin_view
@permission_required(OPERATE, raise_exception=True)
@require_http_methods(["GET", "HEAD", "POST"])
@repeatable(when=_works_in_batches)
def dashboard(request: HttpRequest) -> HttpResponse:
    """A post names its `action`. One that fails comes back with what was typed."""
    world, states = the_world(), _states()
    legal = LegalPage.objects.first() or LegalPage()
    initial = {"policy": world.sign_up, "text_en": legal.text_en, "text_fr": legal.text_fr}
    forms = {
        name: form_class(auto_id=f"{name}_%s", initial=initial)
        for name, (form_class, _operation) in ACTIONS.items()
    }
    if request.method == "POST":
        if (action := request.POST.get("action", "")) not in ACTIONS:
            raise Http404
        forms[action] = ACTIONS[action][0](request.POST, auto_id=f"{action}_%s")
        if action in states and request.POST.get("shown", states[action]) != states[action]:
            messages.error(request, _("Nothing was done: this has changed since you looked."))
        elif carry_out(request, action, forms[action]):
            return redirect("operations")
    request.current_app = admin.site.name
    context = {"title": _("Operations"), "world": world, "forms": forms, "states": states}
    context |= _readings()
    return TemplateResponse(
        request, "operators/dashboard.html", admin.site.each_context(request) | context
    )


def _states() -> dict[str, str]:
    """A digest of what each action would replace or take in, which its form sends back."""
    world = the_world()
    notice = world.notice_en, world.notice_fr
    states = {
        "announce": notice,
        "take_notice_down": notice,
        "legal_page": LegalPage.objects.values_list("text_en", "text_fr").first(),
        "retry": list(Incident.objects.order_by("pk").values_list("pk", flat=True)),
    }
    return {action: hashlib.sha256(repr(s).encode()).hexdigest() for action, s in states.items()}


def carry_out(request: HttpRequest, action: str, form: Form) -> bool:
    if not form.is_valid():
        messages.error(request, _("Nothing was changed: correct the form below."))
        return False
    try:
        done = ACTIONS[action][1](Operator.behind(request), **form.cleaned_data)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return False
    if isinstance(done, ResetLink):
        link = request.build_absolute_uri(done.link)
        told = _("Give {player} this link: {link}").format(player=done.player, link=link)
        messages.success(request, told, extra_tags=SECRET)
    else:
        messages.success(request, str(done))
    return True


def _readings() -> dict[str, Any]:
    players = Zoo.objects.filter(owner__isnull=False).select_related("site", "owner")
    return {
        "status": status(),
        "tick_ms": settings.TICK_SECONDS * 1000,
        "last_backup_at": last_backup_at(),
        "incidents": Incident.objects.all()[:_ROWS],
        "newcomers": players.order_by("-pk")[:_ROWS],
        "invitations": Invitation.objects.usable(),
        "suspended": User.objects.exclude(suspended_for="").order_by("username")[:_ROWS],
        "reports": waiting_reports().order_by("pk")[:_ROWS],
        "mutes": running_mutes().select_related("zoo__owner").order_by("-until")[:_ROWS],
        "logbook": LogbookEntry.objects.all()[:_ROWS],
    }
