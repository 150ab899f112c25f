"""The ranger, with what they wear and carry. Times are on the zoo's clock."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.core.rules.refusals import NotFound, Refusal
from apps.equipment.rules.content import Consumable, EquipmentTuning, RangerTuning, Stat, ThingType
from apps.equipment.rules.items import ItemLocation, ItemState
from apps.equipment.rules.messages import EquipmentRefusal


@dataclass(slots=True)
class RangerState:
    """Stamina is stored as what was missing at `tired_at`, so a new ranger is rested."""

    id: int
    zoo_id: int
    level: int = 1
    experience: int = 0
    fatigue: int = 0
    tired_at: int = 0
    resting_until: int = 0
    expeditions: int = 0
    # A difficulty's rank.
    hardest_cleared: int = 0
    # For the encyclopaedia: the keys met, by table.
    met: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(slots=True)
class SupplyState:
    id: int
    zoo_id: int
    consumable: str
    count: int


@dataclass(slots=True)
class Kit:
    ranger: RangerState
    items: list[ItemState] = field(default_factory=list)
    supplies: list[SupplyState] = field(default_factory=list)

    def item(self, item_id: int) -> ItemState:
        for item in self.items:
            if item.id == item_id:
                return item
        raise NotFound

    @property
    def worn(self) -> dict[str, ItemState]:
        return {item.slot: item for item in self.items if item.place == ItemLocation.WORN}

    @property
    def bag(self) -> list[ItemState]:
        return [item for item in self.items if item.place == ItemLocation.BAG]

    def count_of(self, consumable: str) -> int:
        return sum(each.count for each in self.supplies if each.consumable == consumable)

    def meet(self, table: str, key: str) -> None:
        known = self.ranger.met.get(table, ())
        if key not in known:
            self.ranger.met = {**self.ranger.met, table: [*known, key]}

    def stow(self, content: Catalogue, item: ItemState) -> None:
        item.zoo_id, item.place = self.ranger.zoo_id, ItemLocation.BAG
        self.items.append(item)
        self.meet(item.base_in(content).table, item.base)

    def add_supplies(self, consumable: str, count: int) -> None:
        """A negative count takes them away."""
        held = self.count_of(consumable)
        if held + count < 0:
            raise Refusal(EquipmentRefusal.NOT_ENOUGH_SUPPLIES, count=held)
        if not held:
            self.supplies.append(SupplyState(0, self.ranger.zoo_id, consumable, 0))
        next(each for each in self.supplies if each.consumable == consumable).count += count
        self.supplies = [each for each in self.supplies if each.count]
        self.meet(Consumable.table, consumable)


def has_room(kit: Kit, content: Catalogue, thing_type: str, key: str, count: int = 1) -> bool:
    tuning = content.one(EquipmentTuning)
    if thing_type == ThingType.CONSUMABLE:
        return kit.count_of(key) + count <= tuning.most_supplies
    return len(kit.bag) + count <= tuning.bag_size


def require_room(kit: Kit, content: Catalogue, thing_type: str, key: str, count: int = 1) -> None:
    if has_room(kit, content, thing_type, key, count):
        return
    if thing_type == ThingType.CONSUMABLE:
        most = content.one(EquipmentTuning).most_supplies
        raise Refusal(EquipmentRefusal.STACK_FULL, most=most, count=kit.count_of(key))
    raise Refusal(EquipmentRefusal.BAG_FULL)


def bare_stats(content: Catalogue, level: int) -> dict[str, int]:
    tuning = content.one(RangerTuning)
    grown = 1 + tuning.growth * (level - 1)
    return {stat: round_down(value * grown) for stat, value in tuning.stats.items()}


def total_stats(content: Catalogue, level: int, worn: Sequence[ItemState]) -> dict[str, int]:
    """No stat falls below 1, whatever is worn."""
    total = Counter(bare_stats(content, level))
    for item in worn:
        total.update(item.stats)
    return {stat.value: max(1, total[stat]) for stat in Stat}


def experience_needed(content: Catalogue, level: int) -> int | None:
    """To leave this level; None at the top."""
    tuning = content.one(RangerTuning)
    if level >= tuning.top_level:
        return None
    return round(tuning.first_level_experience * math.pow(level, tuning.experience_exponent))


def gain_experience(ranger: RangerState, content: Catalogue, points: int) -> None:
    ranger.experience += points
    while (needed := experience_needed(content, ranger.level)) and ranger.experience >= needed:
        ranger.level, ranger.experience = ranger.level + 1, ranger.experience - needed


def stamina(ranger: RangerState, content: Catalogue, clock: int) -> int:
    return max(0, content.one(RangerTuning).most_stamina - _fatigue(ranger, content, clock))


def ticks_until_stamina(ranger: RangerState, content: Catalogue, clock: int, points: int) -> int:
    tuning = content.one(RangerTuning)
    to_regain = ranger.fatigue - (tuning.most_stamina - points)
    return max(0, ranger.tired_at + to_regain * tuning.stamina_ticks - clock)


def require_fit(ranger: RangerState, content: Catalogue, clock: int, points: int) -> None:
    if ranger.resting_until > clock:
        raise Refusal(EquipmentRefusal.RANGER_RESTING, ticks=ranger.resting_until - clock)
    if stamina(ranger, content, clock) < points:
        wait = ticks_until_stamina(ranger, content, clock, points)
        raise Refusal(EquipmentRefusal.NOT_ENOUGH_STAMINA, ticks=wait)


def tire(ranger: RangerState, content: Catalogue, clock: int, points: int) -> None:
    """The part of a point already regained is kept."""
    left = _fatigue(ranger, content, clock)
    begun = (clock - ranger.tired_at) % content.one(RangerTuning).stamina_ticks if left else 0
    ranger.fatigue, ranger.tired_at = left + points, clock - begun


@dataclass(frozen=True)
class Change:
    """Put one item on, take one off, or both."""

    on: ItemState | None
    off: ItemState | None

    def apply(self) -> None:
        if self.off:
            self.off.place = ItemLocation.BAG
        if self.on:
            self.on.place = ItemLocation.WORN


def plan_equip(kit: Kit, item_id: int) -> Change:
    item = kit.item(item_id)
    return Change(item, kit.worn.get(item.slot))


def plan_unequip(kit: Kit, content: Catalogue, item_id: int) -> Change:
    item = kit.item(item_id)
    if item.place != ItemLocation.WORN:
        raise Refusal(EquipmentRefusal.ITEM_NOT_WORN)
    require_room(kit, content, item.base_type, item.base)
    return Change(None, item)


def _fatigue(ranger: RangerState, content: Catalogue, clock: int) -> int:
    regained = (clock - ranger.tired_at) // content.one(RangerTuning).stamina_ticks
    return max(0, ranger.fatigue - regained)
