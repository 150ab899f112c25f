from django.db.models import Exists, F, Subquery

from apps.stats.models import TrendReading
from apps.stats.rules.trends import Period, Reading, periods
from apps.zoo.models import Zoo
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


def takings_since(zoo_id: int, tick: int) -> int:
    """What a player's visitors have paid, counted from the first reading at or after that tick.

    A zoo that is younger than that counts all its takings.
    """
    readings = TrendReading.objects.filter(zoo=zoo_id)
    zoo = Zoo.objects.filter(pk=zoo_id).values_list(
        F("takings_total") + F("unbooked_tickets") + F("unbooked_gifts") + F("unbooked_parking"),
        Subquery(readings.filter(tick__gte=tick).order_by("tick").values("takings")[:1]),
        Exists(readings.filter(tick__lt=tick)),
        F("last_tick") - F("clock"),
    )
    total, first, read_before, founded_by = zoo.get()
    if founded_by >= tick and not read_before:
        return int(total)
    return 0 if first is None else max(0, int(total - first))
