"""The shape of a zoo's land, and distances on it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, islice

from apps.core.rules.refusals import Refusal
from apps.zoo.rules.content import Kind
from apps.zoo.rules.messages import ZooRefusal
from apps.zoo.rules.state import AnimalState, Estate, Occupant, Position, block

# The top row of a new zoo, from x = 1. A zoo never loses the last of any of these.
LAUNCH_ROW = (
    Kind.RESEARCH,
    Kind.TICKET_OFFICE,
    Kind.NURSERY,
    Kind.RECEPTION,
    Kind.FOOD,
    Kind.TRUCK,
)
LAUNCH_WIDTH, LAUNCH_DEPTH = len(LAUNCH_ROW), 5
LAUNCH_CELLS = LAUNCH_WIDTH * LAUNCH_DEPTH


def require_room(
    estate: Estate,
    positions: Iterable[Position],
    mover: Occupant | None = None,
) -> None:
    for position in positions:
        if position not in estate.cells:
            raise Refusal(ZooRefusal.OUTSIDE_ZOO)
        if (estate.occupant_at(position) or mover) is not mover:
            raise Refusal(ZooRefusal.CELL_OCCUPIED)


@lru_cache(maxsize=4096)
def sides_of(at: Position) -> tuple[Position, ...]:
    """The cells that touch it by a side, the one behind it first."""
    x, y = at
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def free_cells(estate: Estate) -> set[Position]:
    return estate.cells.keys() - estate.occupants().keys()


def free_blocks(free: set[Position], width: int = 1, depth: int = 1) -> list[Position]:
    """The first cell of each block of this size that is wholly free."""
    if width == depth == 1:
        return sorted(free)
    return sorted(at for at in free if free.issuperset(block(*at, width, depth)))


def cells_apart(first: AnimalState, second: AnimalState) -> int:
    """The steps between two placed animals, diagonals included: 1 is adjacent."""
    assert first.x is not None and first.y is not None  # noqa: PT018
    assert second.x is not None and second.y is not None  # noqa: PT018
    return 1 + max(
        first.x - second.x - second.width,
        second.x - first.x - first.width,
        first.y - second.y - second.depth,
        second.y - first.y - first.depth,
    )


def bordering(estate: Estate, side: int) -> list[Position]:
    """The cells that touch the land, within a square of this side, in the order that land grows."""
    land = estate.cells.keys()
    return [at for at in _growth(side) if at not in land and not land.isdisjoint(sides_of(at))]


def growth() -> Iterator[Position]:
    """Unless its player chooses, land grows by a row at the front, then a column at the side."""
    for rings in count():
        width, depth = LAUNCH_WIDTH + rings, LAUNCH_DEPTH + rings
        yield from ((x, depth + 1) for x in range(1, width + 1))
        yield from ((width + 1, y) for y in range(1, depth + 2))


@cache
def _growth(side: int) -> Sequence[Position]:
    within = (at for at in growth() if max(at) <= side)
    return tuple(islice(within, side * side - LAUNCH_CELLS))
