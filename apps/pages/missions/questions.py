"""Asking before an animal leaves for good."""

from django.utils.translation import gettext as _

from apps.conservation.queries import current_programme, entry_of
from apps.conservation.rules.releasing import plan_release
from apps.contracts.queries import contract_of, facts_of
from apps.contracts.rules.answering import plan_answer
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.missions.presenters.rewards import chips_of, cost_of
from apps.pages.parts import animal_title
from apps.pages.questions import Question
from apps.trade.queries.prices import references
from apps.wording.formats import figure, money
from apps.zoo.rules import breeding, lodging
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.state import AnimalState, Whereabouts


def handing_over(
    player: PageContext, contract_id: int, key: str, animal: int | None
) -> Question | None:
    contract = contract_of(player.zoo.pk, contract_id)
    plan = plan_answer(facts_of(player.estate, player.content, player.tick), contract, key, animal)
    if plan.animal is None:
        return None
    title = _("Hand over {animal}?").format(animal=animal_title(player.content, plan.animal))
    gains = [chip.words for chip in chips_of(player.content, plan.reward)]
    cost = cost_of(contract, plan.reward)
    return _farewell(player, plan.animal, title, gains, _("Yes, hand it over"), cost)


def releasing(player: PageContext, animal_id: int) -> Question:
    programme = current_programme()
    entry = entry_of(player.zoo.pk, programme.id)
    plan = plan_release(player.estate, player.content, programme, entry, animal_id)
    title = _("Release {animal}?").format(animal=animal_title(player.content, plan.animal))
    gains = [_("Points for the programme: +{points}").format(points=figure(plan.points))]
    if plan.prestige:
        gains.append(_("Prestige: +{points}").format(points=figure(plan.prestige)))
    return _farewell(player, plan.animal, title, gains, _("Yes, set it free"))


def _farewell(
    player: PageContext,
    animal: AnimalState,
    title: str,
    gains: list[str],
    yes: str,
    cost: Cost | None = None,
) -> Question:
    said = [*gains, _("{name} will not come back.").format(name=animal.name)]
    if pair := player.estate.pair_of(animal):
        [partner] = (each for each in breeding.partners(player.estate, pair) if each is not animal)
        said.append(_("{name} will lose its partner.").format(name=partner.name))
    harms = player.foresight.harms_of(
        lambda copy: lodging.send(copy, copy.animal(animal.id), Whereabouts.RELEASED)
    )
    price = money(references(player.content).of_animal(animal))
    remarks = [_("At auction its reference price is {price}.").format(price=price)]
    if animal.favourite:
        remarks.append(_("It is one of your favourites."))
    portrait = art.animal_portrait(player.content, animal)
    return Question(
        title, said, yes, portrait, grave=False, cost=cost, remarks=remarks, harms=harms
    )
