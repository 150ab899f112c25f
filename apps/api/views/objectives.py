from typing import Any

from apps.api.endpoints import Action, Reading
from apps.api.scene import Scene
from apps.api.serializers.objectives import Objective, Progress
from apps.game.operations.objectives import claim_objective
from apps.game.queries.objectives import next_step, steps_left


class ReadObjective(Reading):
    """Your current objective, and how far along you are."""

    gives = Progress

    def read(self, scene: Scene) -> Any:
        step = next_step(scene.estate, scene.content)
        return step or {"objective": None, "progress": 0, "target": 0, "met": False, "errand": None}


class ListObjectives(Reading):
    """Every objective that you have yet to claim, in order."""

    gives = Progress
    many = True

    def read(self, scene: Scene) -> Any:
        return steps_left(scene.estate, scene.content)


class ClaimObjective(Action):
    """Collect the reward of any objective, once it is met."""

    operation = claim_objective
    gives = Objective
