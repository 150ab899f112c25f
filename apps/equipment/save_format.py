"""The ranger in a save. Any change here needs an entry in `saves.upgrades.UPGRADES`."""

from typing import Annotated, Literal

from pydantic import Field

from apps.equipment.rules.content import Effect, Slot, Stat
from apps.lifecycle.save_parts import (
    Amount,
    Count,
    Key,
    Moment,
    OneOf,
    Part,
    Past,
    Points,
    Rows,
    Words,
)


class SavedRanger(Part):
    level: Annotated[int, Field(ge=1, le=200)] = 1
    experience: Amount = 0
    fatigue: Count = 0
    tired_at: Past = 0
    resting_until: Moment = 0
    expeditions: Count = 0
    hardest_cleared: Count = 0
    met: dict[Key, Rows[Key]] = {}


class SavedRoll(Part):
    affix: Key
    effect: OneOf[Effect]
    subject: Key | None
    value: Points


class SavedItem(Part):
    place: Literal["bag", "worn"]
    base_type: Literal["weapon", "armor"]
    base: Key
    slot: OneOf[Slot]
    rarity: Key
    name_en: Words
    name_fr: Words
    rolls: Annotated[list[SavedRoll], Field(max_length=3)]
    stats: Annotated[dict[OneOf[Stat], Points], Field(min_length=len(Stat))]
    price: Amount
