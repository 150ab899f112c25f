from apps.stats.models import TrendReading
from apps.stats.rules.trends import Period, Reading, periods
from apps.zoo.rules.state import ZooState


def periods_of(zoo: ZooState, tick: int, span: int) -> list[Period]:
    stored = TrendReading.objects.filter(zoo=zoo.id, span=span, clock__lte=zoo.clock)
    readings = [Reading(*row) for row in stored.order_by("clock").values_list(*Reading._fields)]
    now = Reading(
        tick,
        zoo.clock,
        zoo.takings_total + zoo.unbooked_tickets + zoo.unbooked_gifts + zoo.unbooked_parking,
        zoo.sales_total,
        zoo.admitted_total,
        zoo.attractiveness,
        zoo.reproduction_score,
    )
    return periods(readings, now)
