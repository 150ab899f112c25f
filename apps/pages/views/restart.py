from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from apps.core.rules.refusals import Refusal
from apps.game.operations import restart
from apps.game.queries.restart import fresh_start
from apps.game.rules.messages import GameEvent, GameWhy
from apps.game.wording import say
from apps.pages.decorators import Done, action, screen
from apps.pages.forms.actions import ConsentForm
from apps.pages.presenters.play import Play
from apps.pages.presenters.questions.zoo import starting_over
from apps.trade.rules.messages import LotWhy
from apps.zoo.rules.costs import ANY_COST
from apps.zoo.rules.tuning import StartTuning

_SETTLED_AT = {GameWhy.BIDS_STANDING.name: "my_bids", LotWhy.BID_STANDS.name: "my_lots"}


@screen("world/start_over.html")
def ask(request: HttpRequest, play: Play) -> dict[str, Any]:
    plan = play.attempt(fresh_start, play.tick)
    shown = "" if isinstance(plan, Refusal) else starting_over(play).digest
    return {
        "plan": None if isinstance(plan, Refusal) else plan,
        "market_route": _SETTLED_AT.get(plan.code) if isinstance(plan, Refusal) else None,
        "start_over": play.action(
            reverse("confirm_start_over"), plan, cost=ANY_COST, confirmed=shown
        ),
        "wait_ticks": play.content.one(StartTuning).start_over_ticks,
    }


@action(ConsentForm, ask=starting_over)
def confirm(zoo_id: int, understood: bool) -> Done:
    restart.start_over(zoo_id)
    return Done(say(GameEvent.STARTED_OVER), reverse("zoo"))
