"""The chain of objectives that guides a player."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue, Spec
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Text
from apps.game.rules.messages import GameEvent, GameReason, GameWhy
from apps.zoo.rules import purse
from apps.zoo.rules.state import Estate, Source


class Goal(StrEnum):
    ANIMALS_PLACED = "animals_placed"
    VISITORS_ADMITTED = "visitors_admitted"
    LAB_ANIMALS_PLACED = "lab_animals_placed"
    UPGRADES = "upgrades"
    BIRTHS = "births"
    SPECIES_SHOWN = "species_shown"
    RESEARCH_LEVEL = "research_level"


_MEASURES: dict[str, Callable[[Estate], int]] = {
    Goal.ANIMALS_PLACED: lambda estate: len(estate.placed),
    Goal.VISITORS_ADMITTED: lambda estate: estate.zoo.admitted_total,
    Goal.LAB_ANIMALS_PLACED: lambda estate: sum(a.source == Source.LAB for a in estate.placed),
    Goal.UPGRADES: lambda estate: sum(building.level - 1 for building in estate.buildings),
    Goal.BIRTHS: lambda estate: estate.zoo.births,
    Goal.SPECIES_SHOWN: lambda estate: len({animal.species for animal in estate.placed}),
    Goal.RESEARCH_LEVEL: lambda estate: estate.zoo.research_level,
}


@dataclass(frozen=True, kw_only=True)
class Objective(Spec):
    table = "objectives"

    name: Text
    description: Text
    order: int
    goal: str
    target: int
    reward: int


@dataclass(frozen=True)
class Step:
    objective: Objective
    progress: int

    @property
    def met(self) -> bool:
        return self.progress >= self.objective.target

    def apply(self, estate: Estate) -> Objective:
        objective = self.objective
        purse.receive(estate, objective.reward, GameReason.OBJECTIVE, objective=objective.key)
        estate.record(GameEvent.OBJECTIVE_MET, objective=objective.key, coins=objective.reward)
        return objective


def next_step(estate: Estate, content: Catalogue, claimed: Collection[str]) -> Step | None:
    left = (objective for objective in content.offered(Objective) if objective.key not in claimed)
    objective = min(left, key=lambda objective: objective.order, default=None)
    if objective is None:
        return None
    return Step(objective, min(objective.target, _MEASURES[objective.goal](estate)))


def plan_claim(estate: Estate, content: Catalogue, claimed: Collection[str], key: str) -> Step:
    step = next_step(estate, content, claimed)
    if step is None or step.objective.key != key:
        raise Refusal(GameWhy.NOT_CURRENT_OBJECTIVE)
    if not step.met:
        raise Refusal(GameWhy.OBJECTIVE_NOT_MET)
    return step
