from apps.game.operations.founding import open_sites
from apps.game.rules import graveyard
from apps.world.operations.sites import chart
from apps.world.rules.content import SiteKind
from apps.zoo.operations.store import acting
from apps.zoo.queries import site_in_view, zoo_with_site
from apps.zoo.rules import exploring


def enlarge_map(zoo_id: int) -> int:
    """Returns the new level."""
    with acting(zoo_id) as (estate, edit):
        plan = exploring.plan_enlargement(estate, edit.content)
        charted = chart(edit.content, zoo_with_site(zoo_id).site.spot, plan.view_km)
        open_sites(edit.content, charted)
        return plan.apply(estate)


def discover_graveyard(zoo_id: int, site_id: int) -> graveyard.Discovery:
    with acting(zoo_id) as (estate, edit):
        site_in_view(zoo_with_site(zoo_id), edit.content, site_id, SiteKind.GRAVEYARD)
        return graveyard.plan_discovery(estate, edit.content).apply(estate)
