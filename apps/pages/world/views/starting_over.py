from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from apps.core.rules.refusals import Refusal
from apps.game.operations.starting_over import start_over
from apps.game.queries.starting_over import fresh_start
from apps.game.rules.messages import GameEvent, GameRefusal
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.world.forms import ConsentForm
from apps.pages.world.questions import starting_over
from apps.trade.rules.messages import LotRefusal
from apps.wording.messages import say
from apps.zoo.rules.costs import ANY_COST
from apps.zoo.rules.tuning import StartTuning

_SETTLED_AT = {GameRefusal.BIDS_STANDING.name: "my_bids", LotRefusal.BID_STANDS.name: "my_lots"}


@screen("world/start_over.html")
def ask(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    plan = player.attempt(fresh_start, player.tick)
    shown = "" if isinstance(plan, Refusal) else starting_over(player).digest
    return {
        "plan": None if isinstance(plan, Refusal) else plan,
        "market_route": _SETTLED_AT.get(plan.code) if isinstance(plan, Refusal) else None,
        "start_over": player.action(
            reverse("confirm_start_over"), plan, cost=ANY_COST, confirmed=shown
        ),
        "wait_ticks": player.content.one(StartTuning).start_over_ticks,
    }


@action(ConsentForm, ask=starting_over)
def confirm(zoo_id: int, understood: bool) -> Done:
    start_over(zoo_id)
    return Done(say(GameEvent.STARTED_OVER), reverse("zoo"))
