"""Bringing the ground to what a bot has planned: cells, biomes and temperatures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from apps.bots.rules import grounds
from apps.bots.rules.content import LayoutTuning
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.bots.rules.paddocks import Paddock
from apps.core.rules.refusals import Refusal, attempt
from apps.genetics.rules import effects
from apps.zoo.rules import construction, facilities, land
from apps.zoo.rules.comfort import comfort_of, comfort_on
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import AnimalState, CellState, Position, Source, block
from apps.zoo.rules.tuning import LandTuning


def shape(outlook: Outlook, paddock: Paddock) -> Iterator[Move]:
    """Landscaping comes first, as a cell that is bought carries on the ground behind it."""
    cells, owned = paddock.cells, outlook.estate.cells
    open_ground = cells & owned.keys() - outlook.built_on
    wrong = {
        at for at in open_ground if owned[at].biome != paddock.biome and not _awaits(outlook, at)
    }
    if wrong and not facilities.units(outlook.estate, Kind.BIOME_WORKSHOP):
        yield from _equip(outlook, Kind.BIOME_WORKSHOP)
        return
    if wrong and outlook.can_spare(outlook.content.one(LandTuning).biome_price):
        yield from _landscape(outlook, paddock, wrong)
    yield from buy(outlook, cells)


def buy(outlook: Outlook, wanted: set[Position]) -> Iterator[Move]:
    estate, content = outlook.estate, outlook.content
    if wanted - estate.cells.keys() and outlook.can_spare(land.cell_price(estate, content)):
        on_sale = {(cell.x, cell.y) for cell in land.cells_on_sale(estate, content)}
        if chosen := wanted & on_sale:
            yield Move(MoveKind.BUY_CELL, min(chosen, key=lambda at: at[::-1]))


def temper(outlook: Outlook, animal: AnimalState) -> Iterator[Move]:
    """A step towards its ideal temperature, on the cells where it stands or is to stand."""
    estate, content, species = outlook.estate, outlook.content, outlook.species(animal.species)
    cells, ideal = [estate.cells[at] for at in animal.footprint], species.ideal_temperature
    safe = comfort_of(estate, content, animal).safe
    least_gain = content.one(LayoutTuning).degrees_off if safe else 1
    worst = max(cells, key=lambda cell: abs(cell.temperature - ideal))
    if (off := abs(worst.temperature - ideal)) < least_gain:
        return
    if facilities.units(estate, Kind.CLIMATE_STATION):
        degrees = grounds.nearest_temperature(outlook, species)
        if off - abs(degrees - ideal) >= least_gain:
            if outlook.can_spare(content.one(LandTuning).temperature_price) and not (
                _endangers(outlook, [replace(worst, temperature=degrees)])
            ):
                yield Move(MoveKind.CHANGE_TEMPERATURE, (worst.x, worst.y, degrees))
            return
    yield from _equip(outlook, Kind.CLIMATE_STATION)


def _landscape(outlook: Outlook, paddock: Paddock, wrong: set[Position]) -> Iterator[Move]:
    """By the squares that mend the most cells, and leave every animal safe."""
    estate, content, inside = outlook.estate, outlook.content, paddock.cells
    longest = facilities.best(estate, content, Kind.BIOME_WORKSHOP).reach
    squares = [
        (-mended, reach, at)
        for at in inside & estate.cells.keys()
        for reach in range(longest + 1)
        if inside.issuperset(square := block(*at, reach + 1, reach + 1))
        and (mended := len(wrong.intersection(square)))
    ]
    for _, reach, at in sorted(squares):
        change = attempt(land.plan_biome_change, estate, content, *at, paddock.biome, reach)
        if not isinstance(change, Refusal) and not _endangers(outlook, change.cells):
            yield Move(MoveKind.CHANGE_BIOME, (*at, paddock.biome, reach))


def _awaits(outlook: Outlook, at: Position) -> bool:
    """Whether the cell may just have been landscaped for a newcomer that has nowhere else."""
    biome = outlook.estate.cells[at].biome
    return at in outlook.free_cells and any(
        outlook.species(animal.species).habitat(biome).survival == 1
        for animal in outlook.kept
        if animal.ready and animal.source != Source.BORN
    )


def _endangers(outlook: Outlook, changed: Sequence[CellState]) -> bool:
    """Whether an animal on these cells would be unsafe on them."""
    new = {(cell.x, cell.y): cell for cell in changed}
    cells = outlook.estate.cells | new
    return not all(
        comfort_on(
            outlook.content,
            outlook.species(each.species),
            [cells[at] for at in each.footprint],
            effects.hardiness(outlook.content, each),
        ).safe
        for each in outlook.estate.placed
        if not new.keys().isdisjoint(each.footprint)
    )


def _equip(outlook: Outlook, kind: Kind) -> Iterator[Move]:
    """Build the workshop or the station, or make it more precise."""
    estate = outlook.estate
    can_rise = facilities.next_to_upgrade(estate, kind) or not facilities.units(estate, kind)
    if can_rise and outlook.can_spare(construction.unit_price(estate, outlook.content, kind)):
        yield grounds.add_unit(outlook, kind)
