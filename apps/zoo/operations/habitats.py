"""What a player does to lay the zoo out."""

from apps.zoo.operations.actions import carry_out
from apps.zoo.rules.habitats import arranging, decorating, regions
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.state import DecorationState, Occupant


def rearrange(zoo_id: int, piece: str, piece_id: int, x: int, y: int) -> Occupant:
    return carry_out(zoo_id, arranging.plan_rearrangement, piece, piece_id, x, y)


def decorate(zoo_id: int, kind: str, x: int, y: int) -> DecorationState:
    return carry_out(zoo_id, decorating.plan_decoration, kind, x, y)


def remove_decoration(zoo_id: int, decoration_id: int) -> int:
    """Returns the refund."""
    return carry_out(zoo_id, decorating.plan_removal, decoration_id)


def unlock_decoration(zoo_id: int, kind: str) -> DecorationKind:
    return carry_out(zoo_id, decorating.plan_unlocking, kind)


def name_habitat(zoo_id: int, habitat_id: int, name: str) -> regions.Habitat:
    return carry_out(zoo_id, regions.plan_naming, habitat_id, name)
