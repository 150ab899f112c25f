from apps.game.models import ClaimedObjective
from apps.game.queries.objectives import career_of
from apps.game.rules import objectives
from apps.zoo.operations.store import acting


def claim_objective(zoo_id: int, key: str) -> objectives.Objective:
    with acting(zoo_id) as (estate, edit):
        step = objectives.plan_claim(estate, edit.content, career_of(zoo_id), key)
        ClaimedObjective.objects.create(zoo_id=zoo_id, key=key)
        return step.apply(estate)
