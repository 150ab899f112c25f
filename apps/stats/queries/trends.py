from django.db.models import BigIntegerField, Case, Exists, F, OuterRef, Q, Subquery, When
from django.db.models.functions import Coalesce, Least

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
    """On a player's zoo: what its visitors have paid since that tick.

    The period in which the tick falls counts in proportion. A younger zoo counts all its takings.
    """
    readings = TrendReading.objects.filter(zoo=OuterRef("pk"))
    earlier = readings.filter(tick__lt=tick).order_by("-tick")
    young = Q(last_tick__gte=F("clock") + tick) & ~Exists(earlier)
    then = earlier.values(total=F("takings") + _takings_from_reading_to(tick))
    first = readings.filter(tick__gte=tick).order_by("tick").values("takings")
    now = F("takings_total") + F("unbooked_tickets") + F("unbooked_gifts") + F("unbooked_parking")
    before = Coalesce(Subquery(then[:1]), Subquery(first[:1]), now, output_field=BigIntegerField())
    return Case(When(young, then=now), default=now - before, output_field=BigIntegerField())


def _takings_from_reading_to(tick: int) -> Subquery:
    """On a reading. A holiday is taken to come last, so that it brings no older takings in."""
    later = TrendReading.objects.filter(zoo=OuterRef("zoo"), clock__gt=OuterRef("clock"))
    takings, ticks = F("takings") - OuterRef("takings"), F("clock") - OuterRef("clock")
    passed = Least(tick - OuterRef("tick"), ticks, output_field=BigIntegerField())
    return Subquery(later.order_by("clock").values(share=takings * passed / ticks)[:1])
