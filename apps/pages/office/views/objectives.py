from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.objectives.operations import claim_objective
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.forms import KeyForm
from apps.pages.frame.objectives import whole_chain
from apps.wording.formats import money


@screen("office/objectives.html")
def objectives(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"chain": whole_chain(player), "in_missions": True}


@action(KeyForm)
def claim(zoo_id: int, key: str) -> Done:
    reward = money(claim_objective(zoo_id, key).reward)
    return Done(_("Well done! You earned {reward}.").format(reward=reward))
