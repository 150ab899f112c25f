"""What must hold across the world's tables before they are published."""

from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem
from apps.core.rules.text import gettext_noop
from apps.world.rules.content import Climate, SiteDensity, WorldTuning
from apps.world.rules.sites import fewest_in_view


def promised_sites(content: Catalogue) -> Iterator[Problem]:
    for density in content.table(SiteDensity).values():
        fewest = fewest_in_view(density.per_side, content.one(WorldTuning).view_km)
        if fewest < density.promised:
            message = gettext_noop("At this density a zoo might see only {count}.")
            yield Problem(density.table, density.key, "per_side", message, {"count": fewest})


def some_climate(content: Catalogue) -> Iterator[Problem]:
    if not content.offered(Climate):
        yield Problem(Climate.table, "", "retired", gettext_noop("Keep at least one row."))
