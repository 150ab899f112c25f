"""The zoo screen, and what is done to the zoo as a whole."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.game.operations.absences import put_absence_away
from apps.game.operations.objectives import claim_objective
from apps.game.operations.pipeline import Intent, perform
from apps.game.wording import money
from apps.pages.decorators import Done, action, screen, zoo_required
from apps.pages.forms.actions import KeyForm, SwitchForm
from apps.pages.glance import Glance
from apps.pages.presenters.absence import homecoming
from apps.pages.presenters.panels.choice import panel_for
from apps.pages.presenters.panels.overview import OverviewPanel
from apps.pages.presenters.panels.placing import PlacingPanel
from apps.pages.presenters.play import Play
from apps.pages.presenters.scene.controls import scene
from apps.pages.presenters.scene.depots import depots
from apps.pages.presenters.tray import tray
from apps.zoo.operations import actions


@screen("zoo/zoo.html")
def zoo(request: HttpRequest, play: Play) -> dict[str, Any]:
    panel, chosen = panel_for(play), play.selection
    drawn, placing = scene(play), panel if isinstance(panel, PlacingPanel) else None
    return {
        "homecoming": homecoming(play),
        "scene": drawn,
        "depots": depots(drawn, chosen) if placing else None,
        "tray": tray(play),
        "panel": panel,
        "placing": placing,
        "selection": chosen,
        "close_url": "" if isinstance(panel, OverviewPanel) else chosen.instead(),
        "other_view_url": chosen.but(heat=not chosen.heat),
    }


@action(KeyForm)
def claim(zoo_id: int, key: str) -> Done:
    reward = money(claim_objective(zoo_id, key).reward)
    return Done(_("Well done! You earned {reward}.").format(reward=reward))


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
def presence(request: HttpRequest, glance: Glance) -> HttpResponse:
    zoo_id = glance.zoo.pk
    perform(Intent(request.user.pk or 0, zoo_id), lambda: actions.note_presence(zoo_id))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
