"""Building, upgrading, moving and demolishing."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import grown_price, round_down
from apps.core.rules.refusals import Refusal
from apps.zoo.rules import facilities, grid, purse
from apps.zoo.rules.content import TOP_LEVEL, BuildingKind, building_level
from apps.zoo.rules.messages import ZooEvent, ZooReason, ZooRefusal
from apps.zoo.rules.state import BuildingState, Estate
from apps.zoo.rules.tuning import LandTuning


def unit_price(estate: Estate, content: Catalogue, kind: str) -> int:
    """The next unit costs the same, built or upgraded: otherwise level-1 buildings would win."""
    unit = facilities.units(estate, kind) + 1
    listed = building_level(content, kind, min(unit, TOP_LEVEL)).price
    factor = content.get(BuildingKind, kind).price_factor
    return grown_price(listed, factor, max(0, unit - TOP_LEVEL))


def upgrade_price(estate: Estate, content: Catalogue, building: BuildingState) -> int | None:
    return unit_price(estate, content, building.kind) if building.level < TOP_LEVEL else None


@dataclass(frozen=True)
class Build:
    kind: str
    x: int
    y: int
    price: int

    def apply(self, estate: Estate) -> BuildingState:
        purse.pay(estate, self.price, ZooReason.BUILDING, building=self.kind)
        building = BuildingState(0, estate.zoo.id, self.kind, self.x, self.y, paid=self.price)
        estate.buildings.append(building)
        estate.record(ZooEvent.BUILT, building=self.kind)
        return building


def plan_build(estate: Estate, content: Catalogue, kind: str, x: int, y: int) -> Build:
    if kind not in content.table(BuildingKind):
        raise Refusal(ZooRefusal.UNKNOWN_BUILDING)
    grid.require_room(estate, [(x, y)])
    price = unit_price(estate, content, kind)
    purse.require_coins(estate, price)
    return Build(kind, x, y, price)


@dataclass(frozen=True)
class Upgrade:
    building: BuildingState
    price: int

    def apply(self, estate: Estate) -> BuildingState:
        building = self.building
        purse.pay(estate, self.price, ZooReason.BUILDING, building=building.kind)
        building.level += 1
        building.paid += self.price
        estate.record(ZooEvent.UPGRADED, building=building.kind, level=building.level)
        return building


def plan_upgrade(estate: Estate, content: Catalogue, building_id: int) -> Upgrade:
    building = estate.building(building_id)
    price = upgrade_price(estate, content, building)
    if price is None:
        raise Refusal(ZooRefusal.MAX_LEVEL)
    purse.require_coins(estate, price)
    return Upgrade(building, price)


@dataclass(frozen=True)
class Move:
    building: BuildingState
    x: int
    y: int

    def apply(self, estate: Estate) -> BuildingState:
        self.building.x, self.building.y = self.x, self.y
        return self.building


def plan_move(estate: Estate, content: Catalogue, building_id: int, x: int, y: int) -> Move:
    building = estate.building(building_id)
    grid.require_room(estate, [(x, y)], mover=building)
    return Move(building, x, y)


@dataclass(frozen=True)
class Demolition:
    building: BuildingState
    refund: int

    def apply(self, estate: Estate) -> int:
        estate.buildings.remove(self.building)
        purse.receive(estate, self.refund, ZooReason.DEMOLITION, building=self.building.kind)
        estate.record(ZooEvent.DEMOLISHED, building=self.building.kind)
        return self.refund


def plan_demolition(estate: Estate, content: Catalogue, building_id: int) -> Demolition:
    building = estate.building(building_id)
    is_last = facilities.units(estate, building.kind) == building.level
    if is_last and building.kind in grid.LAUNCH_ROW:
        raise Refusal(ZooRefusal.LAST_BUILDING, building=building.kind)
    return Demolition(building, round_down(building.paid * content.one(LandTuning).refund_share))
