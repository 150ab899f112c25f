from apps.objectives.models import ClaimedObjective
from apps.objectives.queries import career_of
from apps.objectives.rules import chain
from apps.zoo.operations.store import acting


def claim_objective(zoo_id: int, key: str) -> chain.Objective:
    with acting(zoo_id) as (estate, edit):
        step = chain.plan_claim(estate, edit.content, career_of(zoo_id), key)
        ClaimedObjective.objects.create(zoo_id=zoo_id, key=key)
        return step.apply(estate)
