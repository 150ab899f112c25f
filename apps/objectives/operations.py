from apps.objectives.models import ClaimedObjective, FixedReward
from apps.objectives.queries import career_of
from apps.objectives.rules import chain
from apps.zoo.operations.store import acting, editing


def claim_objective(zoo_id: int, key: str) -> chain.Objective:
    with acting(zoo_id) as (estate, edit):
        step = chain.plan_claim(estate, edit.content, career_of(zoo_id), key)
        ClaimedObjective.objects.create(zoo_id=zoo_id, key=key)
        FixedReward.objects.filter(zoo_id=zoo_id, key=key).delete()
        return step.apply(estate)


def fix_rewards(zoo_id: int, tick: int) -> None:
    with editing(zoo_id, tick=tick) as edit:
        due = chain.rewards_to_fix(edit.estates[zoo_id], edit.content, career_of(zoo_id))
        FixedReward.objects.bulk_create(
            FixedReward(zoo_id=zoo_id, key=key, coins=coins) for key, coins in due.items()
        )
