"""The next thing to do towards a goal of contracts, releases or prestige."""

from apps.contracts.rules.offering import ticks_to_next_offers
from apps.core.rules.refusals import Refusal, why_not
from apps.objectives.rules.errands import Errand, Task
from apps.objectives.rules.goals import Goal, Situation
from apps.objectives.rules.messages import Hold
from apps.zoo.rules import lodging

GOALS = {Goal.CONTRACTS, Goal.RELEASES, Goal.PRESTIGE}


def towards(now: Situation, goal: str) -> Errand:
    return _release(now) if goal == Goal.RELEASES else _answer_a_letter(now)


def _answer_a_letter(now: Situation) -> Errand:
    if now.career.open_contracts:
        return Errand(Task.READ_LETTERS)
    ticks = ticks_to_next_offers(now.estate.zoo, now.content)
    return Errand(Task.READ_LETTERS, Refusal(Hold.LETTERS_COMING, ticks=ticks))


def _release(now: Situation) -> Errand:
    ready = any(
        animal.species in now.career.programme_species
        and not why_not(lodging.require_own_breeding, now.estate, now.content, animal)
        for animal in now.estate.animals
    )
    return Errand(Task.SET_FREE, None if ready else Refusal(Hold.NONE_TO_RELEASE))
