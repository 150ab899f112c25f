from apps.game.queries.starting_over import fresh_start
from apps.lifecycle import registry
from apps.lifecycle.steps import ZooChange
from apps.zoo.operations.store import acting


def start_over(zoo_id: int) -> None:
    """The site, the explored map, twinnings and objectives already paid all stay."""
    with acting(zoo_id) as (estate, edit):
        plan = fresh_start(estate, edit.content, edit.tick)
        registry.start_over(ZooChange(zoo_id, edit))
        plan.apply(estate)
