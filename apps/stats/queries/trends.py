from django.db.models import Case, Exists, F, OuterRef, Q, Subquery, When
from django.db.models.functions import Coalesce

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


def takings_since(tick: int) -> Case:
    """On a player's zoo: what its visitors have paid, from the first reading at or after that tick.

    A zoo that is younger than that counts all its takings.
    """
    readings = TrendReading.objects.filter(zoo=OuterRef("pk"))
    young = Q(last_tick__gte=F("clock") + tick) & ~Exists(readings.filter(tick__lt=tick))
    first = Subquery(readings.filter(tick__gte=tick).order_by("tick").values("takings")[:1])
    now = F("takings_total") + F("unbooked_tickets") + F("unbooked_gifts") + F("unbooked_parking")
    return Case(When(young, then=now), default=now - Coalesce(first, now))
