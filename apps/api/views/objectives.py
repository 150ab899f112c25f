from typing import Any

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.objectives import Objective, Progress
from apps.objectives.operations import claim_objective
from apps.objectives.queries import next_step, steps_left


class ReadObjective(Reading):
    """Your current objective, and how far along you are."""

    gives = Progress

    def read(self, player: PlayerContext) -> Any:
        step = next_step(player.estate, player.content)
        return step or {"objective": None, "progress": 0, "target": 0, "met": False, "errand": None}


class ListObjectives(Reading):
    """Every objective that you have yet to claim, in order."""

    gives = Progress
    many = True

    def read(self, player: PlayerContext) -> Any:
        return steps_left(player.estate, player.content)


class ClaimObjective(Action):
    """Collect the reward of any objective, once it is met."""

    operation = claim_objective
    gives = Objective
