from django.db.models import QuerySet

from apps.core.prepared import prepared
from apps.world.models import Site
from apps.world.rules.geometry import Spot

_ZOO_ON_THE_MAP = [
    f"zoo__{name}"
    for name in (
        *("attractiveness", "reproduction_score", "sale_slots", "on_holiday", "bot__strategy"),
        *("season", "admitted_this_season", "admitted_last_season", "avatar"),
    )
]


@prepared
def sites_around(x: float, y: float, km: float) -> QuerySet[Site]:
    """With what stands on them. Of a zoo's many columns, only those that the map shows."""
    sites = Site.objects.within(Spot(x, y), km).select_related("zoo__bot", "city", "lab", "zone")
    return sites.only("kind", "name", "x", "y", "city", "lab", "zone", *_ZOO_ON_THE_MAP)
