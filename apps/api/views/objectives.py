from typing import Any

from apps.api.endpoints import Action, Reading
from apps.api.scene import Scene
from apps.api.serializers.objectives import Objective, Progress
from apps.game.operations.objectives import claim_objective
from apps.game.queries.objectives import next_step


class ReadObjective(Reading):
    """Your current objective, and how far along you are."""

    gives = Progress

    def read(self, scene: Scene) -> Any:
        step = next_step(scene.estate, scene.content)
        return step or {"objective": None, "progress": 0, "met": False}


class ClaimObjective(Action):
    """Collect the reward of the current objective, once it is met."""

    operation = claim_objective
    gives = Objective
