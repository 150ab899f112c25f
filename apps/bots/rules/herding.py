"""Moving a herd into its paddock, all at once, so that nobody is left alone or without a mate."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from apps.bots.rules import earthworks
from apps.bots.rules.content import LayoutTuning
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.bots.rules.paddocks import Paddock
from apps.core.rules.randomness import seeded
from apps.zoo.rules import breeding, dangers, grid
from apps.zoo.rules.comfort import comfort_of
from apps.zoo.rules.content import Cause
from apps.zoo.rules.state import AnimalState, Position
from apps.zoo.rules.tuning import CareTuning


def move_in(outlook: Outlook, paddock: Paddock) -> Iterator[Move]:
    """Once enough of the paddock is ready. Cells that are too hot or too cold are mended first."""
    estate, content, planned = outlook.estate, outlook.content, paddock.cells
    ready = {at for at in planned & estate.cells.keys() if estate.cells[at].biome == paddock.biome}
    if len(ready) < min(paddock.room_wanted, paddock.size) * content.one(LayoutTuning).enough_room:
        return
    for species in paddock.species:
        seated = _seat(outlook, _strays(outlook, species, planned), ready & outlook.free_cells)
        if not seated or _does_harm(outlook, seated):
            continue
        if unsafe := [each for each in seated if not comfort_of(estate, content, each).safe]:
            yield from earthworks.temper(outlook, unsafe[0])
        else:
            first, *rest = (Move(MoveKind.PLACE, (each.id, each.x, each.y)) for each in seated)
            yield first._replace(then=tuple(rest))


def _strays(outlook: Outlook, species: str, home: set[Position]) -> list[AnimalState]:
    """Those that stand outside it, each followed by its partner."""
    estate = outlook.estate
    strays: dict[int, AnimalState] = {}
    for animal in estate.placed:
        if animal.species == species and not home.issuperset(animal.footprint):
            pair = estate.pair_of(animal)
            strays |= {e.id: e for e in (breeding.partners(estate, pair) if pair else [animal])}
    return list(strays.values())


def _seat(
    outlook: Outlook, strays: Sequence[AnimalState], free: set[Position]
) -> list[AnimalState]:
    """As they would stand: as many as fit, partners together or not at all."""
    estate = outlook.estate
    moving = {animal.id for animal in strays}
    standing = {each.id: each for each in estate.placed if each.id not in moving}
    seated: list[AnimalState] = []
    for animal in strays:
        pair = estate.pair_of(animal)
        partner = pair and standing.get(pair.first_id)
        corners = grid.free_blocks(free, animal.width, animal.depth)
        if animal.width == animal.depth == 1:
            # Large animals line up, or fewer would fit. Another turn tries other cells.
            seeded(estate.zoo.secret, "seats", outlook.tick, animal.serial).shuffle(corners)
        seats = [replace(animal, x=x, y=y) for x, y in corners]
        seats = [each for each in seats if not partner or grid.cells_apart(each, partner) == 1]
        if not seats:
            return seated[:-1] if partner else seated
        others = list(standing.values())
        seat = standing[animal.id] = max(seats, key=lambda each: _merit(outlook, each, others))
        seated.append(seat)
        free = free.difference(seat.footprint)
    return seated


def _merit(outlook: Outlook, seat: AnimalState, others: Sequence[AnimalState]) -> tuple[bool, ...]:
    content = outlook.content
    company = content.one(CareTuning).company_cells
    near = [other for other in others if grid.cells_apart(seat, other) <= company]
    return (
        not any(
            dangers.preys_on(content, seat, other) or dangers.preys_on(content, other, seat)
            for other in near
        ),
        any(other.species == seat.species for other in near),
        bool(near),
        comfort_of(outlook.estate, content, seat).safe,
    )


def _does_harm(outlook: Outlook, seated: Sequence[AnimalState]) -> bool:
    """Whether anyone would be newly alone, or beside a hunter."""
    estate, content = outlook.estate, outlook.content
    after = list(({each.id: each for each in (*estate.placed, *seated)}).values())
    hunters = [each for each in after if dangers.hunts(content, each)]
    return any(
        cause in (Cause.ALONE, Cause.PREDATOR) and cause not in each.dangers
        for each in after
        for cause in dangers.of_the_place(
            content, each, comfort_of(estate, content, each), after, hunters
        )
    )
