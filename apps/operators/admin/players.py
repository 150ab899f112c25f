"""Finding a player, and the one page that has their affairs and the orders that concern them."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from apps.content.queries import live_content
from apps.core.reading import snapshot
from apps.operators.admin.dashboard import carry_out
from apps.operators.admin.dashboard_forms import ACTIONS
from apps.operators.admin.player_lists import Cell, Listing, PlayerLists
from apps.operators.models import OPERATE
from apps.operators.queries.players import zoos_named
from apps.social.queries.mutes import running_mutes
from apps.wording.formats import figure, money
from apps.world.queries import the_world
from apps.zoo.models import Zoo

ROWS_A_PAGE = 15
MOST_FOUND = 50
_ORDERS = "suspend", "reinstate", "mute", "unmute", "rename_zoo", "clear_signs", "reset_link"


class Page(NamedTuple):
    """`previous` and `following` are page numbers, or 0."""

    listing: Listing
    rows: list[Sequence[Cell]]
    previous: int
    following: int


@admin.site.admin_view
@permission_required(OPERATE, raise_exception=True)
@require_safe
def find_players(request: HttpRequest) -> HttpResponse:
    text = request.GET.get("q", "").strip()
    found = list(zoos_named(text)[: MOST_FOUND + 1]) if text.isprintable() else []
    if len(found) == 1:
        return redirect("player_page", found[0].pk)
    context = {"text": text, "found": found[:MOST_FOUND], "has_more": len(found) > MOST_FOUND}
    return _page(request, "operators/players.html", _("Find a player"), context)


@admin.site.admin_view
@permission_required(OPERATE, raise_exception=True)
@require_http_methods(["GET", "HEAD", "POST"])
def player_page(request: HttpRequest, number: int) -> HttpResponse:
    """`number` is the zoo's id. A bot has a page too, with no orders."""
    zoos = Zoo.objects.select_related("site", "owner")
    forms = {action: ACTIONS[action][0](auto_id=f"{action}_%s") for action in _ORDERS}
    if request.method == "POST" and _give_order(request, get_object_or_404(zoos, pk=number), forms):
        return redirect(request.path)
    for form in forms.values():
        del form.fields["name"]
    with snapshot():
        zoo = get_object_or_404(zoos, pk=number)
        lists = PlayerLists(zoo, live_content(), the_world())
        context = {
            "zoo": zoo,
            "coins": money(zoo.coins),
            "research": figure(zoo.research),
            "mute": running_mutes().filter(zoo=zoo).first(),
            "pages": [_page_of(each, request.GET.get(each.key, "")) for each in lists.all()],
            "forms": forms,
        }
    return _page(request, "operators/player.html", str(zoo), context)


def _give_order(request: HttpRequest, zoo: Zoo, forms: dict[str, Form]) -> bool:
    """One that fails comes back in `forms`, with what was typed."""
    if (action := request.POST.get("action", "")) not in forms:
        raise Http404
    if zoo.owner is None:
        messages.error(request, _("This account was deleted."))
        return False
    typed = request.POST.dict() | {"name": zoo.owner.username}
    forms[action] = ACTIONS[action][0](typed, auto_id=f"{action}_%s")
    return carry_out(request, action, forms[action])


def _page_of(listing: Listing, asked: str) -> Page:
    """It counts nothing: one row more than a page says whether another follows."""
    number = max(int(asked), 1) if re.fullmatch(r"[0-9]{1,4}", asked) else 1
    start = (number - 1) * ROWS_A_PAGE
    rows = list(listing.rows[start : start + ROWS_A_PAGE + 1])
    cells = [listing.cells(row) for row in rows[:ROWS_A_PAGE]]
    return Page(listing, cells, number - 1, number + 1 if len(rows) > ROWS_A_PAGE else 0)


def _page(request: HttpRequest, template: str, title: str, context: dict[str, Any]) -> HttpResponse:
    request.current_app = admin.site.name
    frame = admin.site.each_context(request) | {"title": title}
    return TemplateResponse(request, template, frame | context)
