"""What research points buy."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.world.rules import view
from apps.world.rules.messages import WorldRefusal
from apps.zoo.rules import purse
from apps.zoo.rules.messages import ZooEvent, ZooReason, ZooRefusal
from apps.zoo.rules.state import Estate


@dataclass(frozen=True)
class Enlargement:
    points: int
    view_km: float

    def apply(self, estate: Estate) -> int:
        purse.change_research(estate, -self.points, ZooReason.EXPLORATION)
        estate.zoo.map_level += 1
        estate.record(ZooEvent.WORLD_VISIBILITY_UPDATED, km=round(self.view_km))
        return estate.zoo.map_level


def plan_enlargement(estate: Estate, content: Catalogue) -> Enlargement:
    points = view.next_step_price(content, estate.zoo.map_level)
    if points is None:
        raise Refusal(ZooRefusal.MAP_COMPLETE)
    purse.require_research(estate, points)
    return Enlargement(points, view.view_km(content, estate.zoo.map_level + 1))


def radius_at_zoom(content: Catalogue, map_level: int, zoom: int) -> float:
    """Zoom 0 is the first view; each enlargement unlocks the next."""
    if not 0 <= zoom <= map_level:
        raise Refusal(WorldRefusal.UPGRADE_REQUIRED)
    return view.view_km(content, zoom)
