"""How far a zoo sees. Each step adds the same area, and costs more than the last."""

import math

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import grown_price
from apps.world.rules.content import MapTuning, WorldTuning


def view_km(content: Catalogue, map_level: int) -> float:
    added = map_level * content.one(MapTuning).step_area
    return content.one(WorldTuning).view_km * math.sqrt(1 + added)


def next_step_price(content: Catalogue, map_level: int) -> int | None:
    """In research points; None once the whole map is explored."""
    tuning = content.one(MapTuning)
    if map_level >= tuning.most_steps:
        return None
    return grown_price(tuning.first_step_points, tuning.step_price_factor, map_level)


def exploration_score(content: Catalogue, map_level: int) -> float:
    """From 0 at launch to 100."""
    return 100 * min(1, map_level / content.one(MapTuning).most_steps)
