from django.db.models import Case, F, Q, When

from apps.cities.models import City
from apps.cities.rules import flows
from apps.content.rules.catalogue import Catalogue
from apps.world.rules.calendar import date_at
from apps.zoo.models import Zoo


def visitors_at(content: Catalogue, tick: int) -> dict[int, float]:
    """What cities send to each zoo, by zoo id: the same before, during and after a crashed tick."""
    has_had_it = Q(last_tick=tick)
    zoos = (
        Zoo.objects.filter(Q(on_holiday=False, set_aside=False) | has_had_it)
        .annotate(before=Case(When(has_had_it, then="drawing_before"), default=F("drawing")))
        .filter(before__gt=0)
        .values_list("id", "site__x", "site__y", "before")
    )
    towns = City.objects.values_list("pk", "site__x", "site__y", "population")
    return flows.visitors_by_zoo(
        content,
        date_at(content, tick),
        [flows.Town(*row) for row in towns],
        [flows.Attraction(*row) for row in zoos],
    )
