"""Cities in a save. Any change here needs an entry in `saves.upgrades.UPGRADES`."""

from typing import Annotated

from pydantic import Field

from apps.cities.rules.content import TOP_RELATION
from apps.lifecycle.save_parts import Count, Key, Name, Part


class SavedCity(Part):
    """Found again by its name and its position, which only the same world has."""

    name: Name
    x: float
    y: float
    relation: Annotated[float, Field(ge=0, le=TOP_RELATION)]
    twinned: bool
    # The standing order buys its food there.
    food_market: bool = False
    campaign: Key | None
    campaign_ticks: Count
