from collections.abc import Iterable

from apps.cities.models import City
from apps.cities.rules.content import CityTuning
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.world.models import Site


def populate(content: Catalogue, world_seed: int, sites: Iterable[Site]) -> None:
    """Small cities are common and large ones rare: populations are even on a log scale."""
    tuning = content.one(CityTuning)
    spread = tuning.most_population / tuning.least_population
    City.objects.bulk_create(
        City(
            site=site,
            population=round(
                tuning.least_population * spread ** seeded(world_seed, site.seed).random()
            ),
        )
        for site in sites
    )
