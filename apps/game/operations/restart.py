from apps.cities.operations.dealings import forget_all_but_twins
from apps.game.rules import restart
from apps.trade.models import Delivery
from apps.zoo.operations.store import acting


def start_over(zoo_id: int) -> None:
    """The site, the explored map, twinnings and objectives already paid all stay."""
    with acting(zoo_id) as (estate, edit):
        restart.plan_fresh_start(estate, edit.content, edit.tick).apply(estate)
        Delivery.objects.filter(zoo_id=zoo_id).delete()
        forget_all_but_twins(zoo_id)
