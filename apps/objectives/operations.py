from collections.abc import Sequence

from apps.objectives.models import ClaimedObjective, FixedReward
from apps.objectives.queries import career_of, careers_of
from apps.objectives.rules import chain
from apps.zoo.operations.store import acting, editing


def claim_objective(zoo_id: int, key: str) -> chain.Objective:
    with acting(zoo_id) as (estate, edit):
        step = chain.plan_claim(estate, edit.content, career_of(zoo_id), key)
        ClaimedObjective.objects.create(zoo_id=zoo_id, key=key)
        FixedReward.objects.filter(zoo_id=zoo_id, key=key).delete()
        return step.apply(estate)


def fix_rewards(zoo_ids: Sequence[int], tick: int) -> None:
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        fixed: list[FixedReward] = []
        for zoo_id, career in careers_of(zoo_ids).items():
            due = chain.rewards_to_fix(edit.estates[zoo_id], edit.content, career)
            fixed += (FixedReward(zoo_id=zoo_id, key=key, coins=due[key]) for key in due)
        FixedReward.objects.bulk_create(fixed)
