from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.notifications.queries import notification_of
from apps.pages.context import PageContext
from apps.pages.decorators import screen, zoo_required
from apps.pages.inbox.destinations import destination_of
from apps.pages.page_version import PageVersion
from apps.pages.zoo.selection import Selection


@never_cache
@require_safe
@zoo_required
def look(request: HttpRequest, current: PageVersion, notification_id: int) -> HttpResponse:
    """Where a push leads."""
    notification = notification_of(request.user.pk or 0, notification_id)
    return redirect(destination_of(PageContext(current, Selection()), notification))


@screen("inbox/settings.html")
def settings(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {}
