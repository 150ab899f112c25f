"""Asking before an animal leaves for good, or much of what the zoo has saved."""

from dataclasses import replace

from django.utils.translation import gettext as _

from apps.conservation.queries import current_programme, entry_of
from apps.conservation.rules.releasing import plan_release
from apps.contracts.queries import contract_of, facts_of
from apps.contracts.rules.answering import plan_answer
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.missions.presenters.programme import next_tier
from apps.pages.missions.presenters.rewards import chips_of, cost_of
from apps.pages.missions.wanted import contracts_that_want
from apps.pages.parts import animal_title
from apps.pages.questions import Question
from apps.prestige.queries import giving_of
from apps.prestige.rules import giving
from apps.trade.queries.prices import references
from apps.wording.formats import figure, money
from apps.zoo.rules import breeding, lodging
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.state import AnimalState, Whereabouts

# Of the zoo's money or research points. Prices rise with each gift, so a second tap may cost much.
_LARGE_SHARE = 0.25


def answering(
    player: PageContext, contract_id: int, key: str, animal: int | None
) -> Question | None:
    contract = contract_of(player.zoo.pk, contract_id)
    plan = plan_answer(facts_of(player.estate, player.content, player.tick), contract, key, animal)
    # All but the prestige may drift with the clock, so they are only remarks.
    gains = [chip.words for chip in chips_of(plan.facts, contract, plan.reward)]
    cost = cost_of(contract, plan.reward)
    if plan.animal is None:
        return _paying(player, cost, gains)
    title = _("Hand over {animal}?").format(animal=animal_title(player.content, plan.animal))
    question = _farewell(player, plan.animal, title, gains[:1], _("Yes, hand it over"), cost)
    return replace(question, remarks=[*question.remarks, *gains[1:]])


def donating(player: PageContext) -> Question | None:
    given = giving_of(player.zoo.pk, player.content, player.tick)
    gift = giving.plan_donation(player.estate, player.content, given)
    return _paying(player, Cost(gift.coins), [_prestige(gift.prestige)])


def publishing(player: PageContext) -> Question | None:
    given = giving_of(player.zoo.pk, player.content, player.tick)
    study = giving.plan_study(player.estate, player.content, given)
    return _paying(player, Cost(0, study.points), [_prestige(study.prestige)])


def releasing(player: PageContext, animal_id: int) -> Question:
    programme = current_programme()
    entry = entry_of(player.zoo.pk, programme.id)
    plan = plan_release(player.estate, player.content, programme, entry, animal_id)
    title = _("Release {animal}?").format(animal=animal_title(player.content, plan.animal))
    gains = [_("Points for the programme: +{points}").format(points=figure(plan.points))]
    gains += [_prestige(plan.prestige)] if plan.prestige else []
    gains += filter(None, [next_tier(programme, entry.points + plan.points)])
    question = _farewell(player, plan.animal, title, gains, _("Yes, set it free"))
    return replace(question, remarks=[*question.remarks, *contracts_that_want(player, plan.animal)])


def _prestige(points: int) -> str:
    return _("Prestige: +{points}").format(points=figure(points))


def _paying(player: PageContext, cost: Cost, gains: list[str]) -> Question | None:
    zoo = player.estate.zoo
    if cost.coins > zoo.coins * _LARGE_SHARE:
        title = _("Pay {price}?").format(price=money(cost.coins))
    elif cost.points > zoo.research * _LARGE_SHARE:
        title = _("Spend {points} research points?").format(points=figure(cost.points))
    else:
        return None
    said = [_("That is a large part of what you have.")]
    return Question(title, said, _("Yes, pay"), grave=False, cost=cost, remarks=gains)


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
