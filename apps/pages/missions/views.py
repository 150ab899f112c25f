from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.conservation.operations import release_animal
from apps.contracts.operations import answer_contract
from apps.pages.addresses import number_in
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.missions import questions
from apps.pages.missions.forms import AnswerForm
from apps.pages.missions.presenters.contracts import desk
from apps.pages.missions.presenters.prestige import prestige_page
from apps.pages.missions.presenters.programme import programme_page
from apps.prestige import operations
from apps.wording.formats import figure


@screen("missions/contracts.html")
def contracts(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"desk": desk(player), "in_missions": True}


@screen("missions/programme.html")
def programme(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    released = number_in(request.GET.get("released", ""))
    return {"programme": programme_page(player, released), "in_missions": True}


@screen("missions/prestige.html")
def prestige(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"prestige": prestige_page(player), "in_missions": True}


@action(AnswerForm, ask=questions.handing_over)
def answer(zoo_id: int, contract_id: int, key: str, animal: int | None) -> Done:
    reward = answer_contract(zoo_id, contract_id, key, animal).reward
    said = [_thanks(reward.prestige)]
    if reward.species:
        said.append(_("Your first free truck will fetch the animal."))
    return Done(" ".join(said))


@action(ask=questions.releasing)
def release(zoo_id: int, animal_id: int) -> Done:
    count = release_animal(zoo_id, animal_id).entry.releases
    return Done(url=reverse("programme", query={"released": count}))


@action()
def donate(zoo_id: int) -> Done:
    return Done(_thanks(operations.donate(zoo_id).prestige))


@action()
def study(zoo_id: int) -> Done:
    return Done(_thanks(operations.publish_study(zoo_id).prestige))


def _thanks(prestige: int) -> str:
    return _("Thank you! Prestige: +{points}.").format(points=figure(prestige))
