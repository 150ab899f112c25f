"""Unlocking, buying and removing decorations."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.core.rules.refusals import Refusal
from apps.zoo.rules import grid, purse
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.messages import ZooEvent, ZooReason, ZooRefusal
from apps.zoo.rules.state import DecorationState, Estate, Position
from apps.zoo.rules.tuning import LandTuning


def is_unlocked(estate: Estate, kind: DecorationKind) -> bool:
    if kind.research_points or kind.prize:
        return kind.key in estate.zoo.unlocked_decorations
    return estate.zoo.prestige >= kind.prestige


def require_unlocked(estate: Estate, kind: DecorationKind) -> None:
    if is_unlocked(estate, kind):
        return
    if kind.prize:
        raise Refusal(ZooRefusal.NOT_WON_YET, decoration=kind.key)
    if kind.prestige:
        raise Refusal(ZooRefusal.NEEDS_PRESTIGE, decoration=kind.key, points=kind.prestige)
    raise Refusal(ZooRefusal.DECORATION_LOCKED, decoration=kind.key, points=kind.research_points)


def unlock(estate: Estate, key: str) -> None:
    if key not in estate.zoo.unlocked_decorations:
        estate.zoo.unlocked_decorations = sorted([*estate.zoo.unlocked_decorations, key])
        estate.record(ZooEvent.DECORATION_UNLOCKED, decoration=key)


def require_ground(estate: Estate, kind: DecorationKind, at: Position) -> None:
    if (biome := estate.cells[at].biome) not in kind.biomes:
        raise Refusal(ZooRefusal.WRONG_GROUND, decoration=kind.key, biome=biome)


@dataclass(frozen=True)
class Unlocking:
    kind: DecorationKind

    def apply(self, estate: Estate) -> DecorationKind:
        purse.change_research(estate, -self.kind.research_points, ZooReason.DECORATIONS)
        unlock(estate, self.kind.key)
        return self.kind


def plan_unlocking(estate: Estate, content: Catalogue, key: str) -> Unlocking:
    kind = _on_offer(content, key)
    if is_unlocked(estate, kind):
        raise Refusal(ZooRefusal.ALREADY_UNLOCKED, decoration=key)
    if kind.is_won:
        require_unlocked(estate, kind)
    purse.require_research(estate, kind.research_points)
    return Unlocking(kind)


@dataclass(frozen=True)
class Decorating:
    kind: str
    x: int
    y: int
    price: int

    def apply(self, estate: Estate) -> DecorationState:
        purse.pay(estate, self.price, ZooReason.DECORATIONS, decoration=self.kind)
        decoration = DecorationState(0, estate.zoo.id, self.kind, self.x, self.y, self.price)
        estate.decorations.append(decoration)
        return decoration


def plan_decoration(estate: Estate, content: Catalogue, key: str, x: int, y: int) -> Decorating:
    kind = _on_offer(content, key)
    require_unlocked(estate, kind)
    grid.require_room(estate, [(x, y)])
    require_ground(estate, kind, (x, y))
    purse.require_coins(estate, kind.price)
    return Decorating(key, x, y, kind.price)


@dataclass(frozen=True)
class Removal:
    decoration_id: int
    refund: int

    def apply(self, estate: Estate) -> int:
        estate.decorations.remove(decoration := estate.decoration(self.decoration_id))
        purse.receive(estate, self.refund, ZooReason.DECORATIONS, decoration=decoration.kind)
        return self.refund


def plan_removal(estate: Estate, content: Catalogue, decoration_id: int) -> Removal:
    paid = estate.decoration(decoration_id).paid
    return Removal(decoration_id, round_down(paid * content.one(LandTuning).refund_share))


def _on_offer(content: Catalogue, key: str) -> DecorationKind:
    kind = content.table(DecorationKind).get(key)
    if kind is None or kind.retired:
        raise Refusal(ZooRefusal.UNKNOWN_DECORATION)
    return kind
