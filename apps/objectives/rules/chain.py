"""The chain of objectives that guides a player."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from apps.content.rules.catalogue import Catalogue, Spec
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Text, gettext_noop
from apps.objectives.rules import (
    bloodline_errands,
    errands,
    goals,
    layout_errands,
    mission_errands,
    rewards,
)
from apps.objectives.rules.goals import Career, Goal, Situation
from apps.objectives.rules.messages import Hold, ObjectiveEvent, ObjectiveReason, ObjectiveRefusal
from apps.zoo.rules import purse
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import Estate

# By goal: what finds its errand, and the task that stands for it until then.
_AFTER_THE_BASICS: dict[str, tuple[Callable[[Situation, str], errands.Errand], errands.Task]] = {
    **dict.fromkeys(layout_errands.GOALS, (layout_errands.towards, errands.Task.ARRANGE)),
    **dict.fromkeys(bloodline_errands.GOALS, (bloodline_errands.towards, errands.Task.FIND_COAT)),
    **dict.fromkeys(mission_errands.GOALS, (mission_errands.towards, errands.Task.READ_LETTERS)),
}


@dataclass(frozen=True, kw_only=True)
class Objective(Spec):
    table = "objectives"

    name: Text
    description: Text
    order: int
    goal: str
    building: str | None = None
    target: int
    reward: int

    def faults(self) -> Iterator[tuple[str, str]]:
        if bool(self.building) != (self.goal == Goal.BUILDING_UNITS):
            message = gettext_noop("A building goes with the goal “Units of a building” alone.")
            yield "building", message


@dataclass(frozen=True, kw_only=True)
class ObjectiveGate(Spec):
    """The objective is not suggested below this level. Once met, it can be claimed all the same."""

    table = "objective_gates"

    objective: str
    research_level: int


@dataclass(frozen=True)
class Step:
    """An objective, with its reward for one zoo. A `beginner` has the chain's basics to finish."""

    objective: Objective
    situation: Situation
    beginner: bool = False

    @property
    def target(self) -> int:
        return goals.reachable(self.situation.content, self.objective.goal, self.objective.target)

    @cached_property
    def progress(self) -> int:
        objective = self.objective
        return min(self.target, goals.count(self.situation, objective.goal, objective.building))

    @property
    def met(self) -> bool:
        return self.progress >= self.target

    @property
    def opens_at(self) -> int | None:
        """The research level that it waits for."""
        level = self.situation.content.derived(_gates).get(self.objective.key, 0)
        return level if level > self.situation.estate.zoo.research_level else None

    @cached_property
    def errand(self) -> errands.Errand:
        goal = self.objective.goal
        if level := self.opens_at:
            research = errands.add_unit(self.situation, Kind.RESEARCH)
            return replace(research, hold=Refusal(Hold.RESEARCH_FIRST, level=level))
        if goal not in _AFTER_THE_BASICS:
            return errands.towards(self.situation, goal, self.objective.building)
        towards, task = _AFTER_THE_BASICS[goal]
        # Or it would fill the first hour's waits, while there is enough to learn.
        if self.beginner:
            return errands.Errand(task, Refusal(Hold.BASICS_FIRST))
        return towards(self.situation, goal)

    @property
    def waits(self) -> bool:
        return not self.met and (self.opens_at is not None or self.errand.hold is not None)

    def apply(self, estate: Estate) -> Objective:
        objective = self.objective
        purse.receive(estate, objective.reward, ObjectiveReason.OBJECTIVE, objective=objective.key)
        estate.record(ObjectiveEvent.OBJECTIVE_MET, objective=objective.key, coins=objective.reward)
        return objective


def chain(content: Catalogue) -> list[Objective]:
    return sorted(content.offered(Objective), key=lambda objective: objective.order)


def steps_left(estate: Estate, content: Catalogue, career: Career) -> list[Step]:
    situation, every = Situation(estate, content, career), chain(content)
    basics = takewhile(lambda each: each.goal not in _AFTER_THE_BASICS, every)
    beginner = any(each.key not in career.claimed for each in basics)
    left = (each for each in every if each.key not in career.claimed)
    return [Step(_with_its_reward(each, situation), situation, beginner) for each in left]


def rewards_to_fix(estate: Estate, content: Catalogue, career: Career) -> dict[str, int]:
    """Those of the objectives that are met, and that would still follow the zoo's takings."""
    return {
        step.objective.key: step.objective.reward
        for step in steps_left(estate, content, career)
        if step.objective.key not in career.fixed_rewards and step.met
    }


def _with_its_reward(objective: Objective, now: Situation) -> Objective:
    coins = now.career.fixed_rewards.get(objective.key)
    if coins is None:
        coins = rewards.share_of_takings(now.estate.zoo, now.content, objective.order)
    return replace(objective, reward=coins) if coins > objective.reward else objective


def _gates(content: Catalogue) -> dict[str, int]:
    gates = sorted(content.offered(ObjectiveGate), key=lambda gate: gate.research_level)
    return {gate.objective: gate.research_level for gate in gates}


def next_among(steps: list[Step]) -> Step | None:
    """A reward to claim, else the first step that need not wait, else the first."""
    return (
        next((step for step in steps if step.met), None)
        or next((step for step in first_of_each_goal(steps) if not step.waits), None)
        or next(iter(steps), None)
    )


def plan_claim(estate: Estate, content: Catalogue, career: Career, key: str) -> Step:
    """In any order, so that no objective can bar the way to another."""
    for step in steps_left(estate, content, career):
        if step.objective.key == key:
            if not step.met:
                raise Refusal(ObjectiveRefusal.OBJECTIVE_NOT_MET)
            return step
    raise Refusal(ObjectiveRefusal.OBJECTIVE_NOT_OPEN)


def first_of_each_goal(steps: list[Step]) -> list[Step]:
    """A higher target of the same goal waits for the same thing."""
    firsts: dict[tuple[str, str | None], Step] = {}
    for step in steps:
        firsts.setdefault((step.objective.goal, step.objective.building), step)
    return list(firsts.values())
