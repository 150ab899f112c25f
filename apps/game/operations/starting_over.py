from apps.cities.operations.deals import forget_all_but_twins
from apps.equipment.operations import retrain_ranger
from apps.expeditions.models import Expedition
from apps.game.queries.starting_over import fresh_start
from apps.shops.operations import empty_stocks_of
from apps.stats.operations.absences import forget_absence
from apps.stats.operations.trends import forget_readings
from apps.trade.models import Delivery, NewbornReserve
from apps.trade.operations.selling import withdraw_lots
from apps.zoo.operations.store import acting


def start_over(zoo_id: int) -> None:
    """The site, the explored map, twinnings and objectives already paid all stay."""
    with acting(zoo_id) as (estate, edit):
        plan = fresh_start(estate, edit.content, edit.tick)
        withdraw_lots(estate, edit)
        plan.apply(estate)
        NewbornReserve.objects.filter(zoo_id=zoo_id).delete()
        Delivery.objects.filter(zoo_id=zoo_id).delete()
        forget_all_but_twins(zoo_id)
        empty_stocks_of(zoo_id)
        Expedition.objects.filter(zoo_id=zoo_id).delete()
        retrain_ranger(zoo_id)
        forget_readings(zoo_id)
        forget_absence(zoo_id)
