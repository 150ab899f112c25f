"""The zoo screen, and what is done to the zoo as a whole."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.actions.pipeline import Intent, perform
from apps.core.rules.refusals import attempt
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen, zoo_required
from apps.pages.forms import SwitchForm
from apps.pages.page_version import PageVersion
from apps.pages.zoo.presenters.absence import absence_summary
from apps.pages.zoo.presenters.depots import depots
from apps.pages.zoo.presenters.panels.arranging import ArrangingPanel
from apps.pages.zoo.presenters.panels.overview import OverviewPanel
from apps.pages.zoo.presenters.panels.placing import PlacingPanel
from apps.pages.zoo.presenters.panels.selected import panel_for
from apps.pages.zoo.presenters.placing.forecast import Forecaster
from apps.pages.zoo.presenters.placing.hands import Drop
from apps.pages.zoo.presenters.placing.holding import hand_of
from apps.pages.zoo.presenters.placing.marks import mark_of
from apps.pages.zoo.presenters.scene import scene
from apps.pages.zoo.presenters.tray import tray
from apps.pages.zoo.selection import Selection, Tool
from apps.stats.operations.absences import put_absence_away
from apps.zoo.operations import actions


@screen("zoo/zoo.html")
def zoo(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    panel, chosen = panel_for(player), player.selection
    placing = panel.marking if isinstance(panel, PlacingPanel | ArrangingPanel) else None
    drawn = scene(player)
    return {
        "absence": absence_summary(player),
        "scene": drawn,
        "depots": depots(drawn, chosen) if placing else None,
        "tray": tray(player),
        "panel": panel,
        "placing": placing,
        "selection": chosen,
        "close_url": "" if isinstance(panel, OverviewPanel) else chosen.instead(),
        "heat_url": chosen.but(heat=not chosen.heat, welfare=False),
        "welfare_url": chosen.but(welfare=not chosen.welfare, heat=False),
        "arrange_url": chosen.instead() if chosen.arrange else chosen.with_tool(Tool.MOVE),
    }


@never_cache
@require_safe
@zoo_required
def forecast(request: HttpRequest, current: PageVersion) -> HttpResponse:
    """Weighs one mark, for a zoo too large to have them all weighed. It takes the mark's query."""
    player = PageContext(current, Selection.read(request.GET))
    hand, to = hand_of(player), player.selection.to
    if not (hand and to and isinstance(drop := attempt(hand.drop, to), Drop)):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    mark = mark_of(player, hand, drop, Forecaster(player))
    return JsonResponse({"grade": mark.grade, "description": mark.description, "data": mark.data})


@action(SwitchForm)
def holiday(zoo_id: int, on: bool) -> Done:
    actions.set_holiday(zoo_id, on)
    return Done(_("Enjoy your holiday.") if on else _("The zoo is open again."))


@action()
def shelter(zoo_id: int) -> Done:
    actions.ask_shelter(zoo_id)
    return Done(_("The shelter has brought you a pair."))


@action()
def put_away(zoo_id: int) -> Done:
    put_absence_away(zoo_id)
    return Done()


@require_POST
@zoo_required
def presence(request: HttpRequest, current: PageVersion) -> HttpResponse:
    zoo_id = current.zoo.pk
    perform(Intent(request.user.pk or 0, zoo_id), lambda: actions.note_presence(zoo_id))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
