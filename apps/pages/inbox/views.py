"""Reading the inbox changes no zoo, and doing it twice is harmless: these are no `@action`s."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.models import User
from apps.core.rules.refusals import Refusal
from apps.notifications.operations.choosing import choose_kinds
from apps.notifications.operations.reading import mark_all_read, mark_read
from apps.notifications.queries import inbox_of, notification_of
from apps.notifications.rules.kinds import Kind
from apps.pages.addresses import number_in
from apps.pages.context import PageContext
from apps.pages.decorators import go_on, screen, zoo_required
from apps.pages.inbox.destinations import destination_of
from apps.pages.inbox.presenters import inbox_line, kind_switches, with_senders
from apps.pages.page_version import PageVersion
from apps.pages.zoo.selection import Selection
from apps.wording.messages import explain

LINES_A_PAGE = 20


@screen("inbox/inbox.html")
def inbox(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    notifications = with_senders(inbox_of(_user(request).pk))
    page = Paginator(notifications, LINES_A_PAGE).get_page(request.GET.get("page"))
    return {
        "page": page,
        "lines": [inbox_line(player, notification) for notification in page],
        "read_all": player.action(reverse("read_notifications"), up_to=player.inbox.latest_id),
    }


@screen("inbox/settings.html")
def settings(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {
        "kinds": kind_switches(_user(request).pk),
        "choose": player.action(reverse("choose_notifications")),
    }


@never_cache
@require_safe
@zoo_required
def look(request: HttpRequest, current: PageVersion, notification_id: int) -> HttpResponse:
    """Where a push leads."""
    notification = notification_of(_user(request).pk, notification_id)
    return redirect(destination_of(PageContext(current, Selection()), notification))


@require_POST
@zoo_required
def follow(request: HttpRequest, current: PageVersion, notification_id: int) -> HttpResponse:
    notification = mark_read(_user(request), notification_id)
    return go_on(request, destination_of(PageContext(current, Selection()), notification))


@require_POST
@zoo_required
def read(request: HttpRequest, current: PageVersion, notification_id: int) -> HttpResponse:
    mark_read(_user(request), notification_id)
    return go_on(request)


@require_POST
@zoo_required
def read_all(request: HttpRequest, current: PageVersion) -> HttpResponse:
    mark_all_read(_user(request), number_in(request.POST.get("up_to", "")) or 0)
    return go_on(request)


@require_POST
@zoo_required
def choose(request: HttpRequest, current: PageVersion) -> HttpResponse:
    try:
        choose_kinds(_user(request), **{kind.key: kind.key in request.POST for kind in Kind})
    except Refusal as refusal:
        messages.error(request, explain(refusal))
    else:
        messages.success(request, _("Your choices are saved."))
    return go_on(request)


def _user(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
