"""Moving anything that stands on the ground, or swapping two things of one size. It is free."""

from dataclasses import dataclass
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.zoo.rules import grid
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.habitats.decorating import require_ground
from apps.zoo.rules.messages import ZooRefusal
from apps.zoo.rules.state import AnimalState, DecorationState, Estate, Occupant, Position, block


class Piece(StrEnum):
    ANIMAL = "animal"
    BUILDING = "building"
    DECORATION = "decoration"


@dataclass(frozen=True)
class Rearrangement:
    """By cells, so that it applies to a copy of the zoo too. Moving back to `start` undoes it."""

    start: Position
    end: Position
    swaps: bool

    def apply(self, estate: Estate) -> Occupant:
        occupants = estate.occupants()
        mover = occupants[self.start]
        if self.swaps:
            other = occupants[self.end]
            other.x, other.y = self.start
        mover.x, mover.y = self.end
        return mover


def find(estate: Estate, piece: str, piece_id: int) -> Occupant:
    if piece == Piece.ANIMAL:
        return estate.animal(piece_id)
    return estate.building(piece_id) if piece == Piece.BUILDING else estate.decoration(piece_id)


def size_of(occupant: Occupant) -> tuple[int, int]:
    return (occupant.width, occupant.depth) if isinstance(occupant, AnimalState) else (1, 1)


def plan_rearrangement(
    estate: Estate, content: Catalogue, piece: str, piece_id: int, x: int, y: int
) -> Rearrangement:
    return plan_move_of(estate, content, find(estate, piece, piece_id), (x, y))


def plan_move_of(
    estate: Estate, content: Catalogue, mover: Occupant, to: Position
) -> Rearrangement:
    """If something else stands on `to`, the two change places."""
    if isinstance(mover, AnimalState) and not mover.footprint:
        raise Refusal(ZooRefusal.NOT_ON_THE_GROUND, **mover.named)
    start, other = mover.footprint[0], estate.occupant_at(to) or mover
    if to == start:
        raise Refusal(ZooRefusal.NOTHING_TO_CHANGE)
    if other is mover:
        grid.require_room(estate, block(*to, *size_of(mover)), mover=mover)
    elif size_of(other) != size_of(mover):
        raise Refusal(ZooRefusal.SIZES_DIFFER)
    else:
        to = other.footprint[0]
        _require_ground(estate, content, other, start)
    _require_ground(estate, content, mover, to)
    return Rearrangement(start, to, swaps=other is not mover)


def _require_ground(estate: Estate, content: Catalogue, mover: Occupant, at: Position) -> None:
    if isinstance(mover, DecorationState):
        require_ground(estate, content.get(DecorationKind, mover.kind), at)
