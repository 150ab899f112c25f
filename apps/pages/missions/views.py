from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.conservation.operations import release_animal
from apps.content.queries import live_content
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
from apps.prestige.rules.ranks import rank_at
from apps.wording.formats import figure, local, money
from apps.zoo.queries import zoo_with_site


@screen("missions/contracts.html")
def contracts(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    answered = number_in(request.GET.get("answered", ""))
    return {"desk": desk(player, answered), "in_missions": True}


@screen("missions/programme.html")
def programme(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    released = number_in(request.GET.get("released", ""))
    return {"programme": programme_page(player, released), "in_missions": True}


@screen("missions/prestige.html")
def prestige(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    return {"prestige": prestige_page(player), "in_missions": True}


@action(AnswerForm, ask=questions.answering)
def answer(zoo_id: int, contract_id: int, key: str, animal: int | None) -> Done:
    reward = answer_contract(zoo_id, contract_id, key, animal).reward
    said = [_thanks(zoo_id, reward.prestige)]
    if reward.coins > 0:
        said.append(_("You receive {price}.").format(price=money(reward.coins)))
    if reward.research:
        said.append(_("Research: +{points}").format(points=figure(reward.research)) + ".")
    if reward.species:
        said.append(_("Your first free truck will fetch the animal."))
    return Done(" ".join(said), reverse("contracts", query={"answered": contract_id}))


@action(ask=questions.releasing)
def release(zoo_id: int, animal_id: int) -> Done:
    count = release_animal(zoo_id, animal_id).entry.releases
    return Done(url=reverse("programme", query={"released": count}))


@action(ask=questions.donating)
def donate(zoo_id: int) -> Done:
    return Done(_thanks(zoo_id, operations.donate(zoo_id).prestige))


@action(ask=questions.publishing)
def study(zoo_id: int) -> Done:
    return Done(_thanks(zoo_id, operations.publish_study(zoo_id).prestige))


def _thanks(zoo_id: int, gained: int) -> str:
    said = _("Thank you! Prestige: +{points}.").format(points=figure(gained))
    now = zoo_with_site(zoo_id).prestige
    if (rank := rank_at(live_content(), now)) and rank.prestige > now - gained:
        said += " " + _("You have a new title: {title}!").format(title=local(rank.name))
    return said
