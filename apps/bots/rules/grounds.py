"""Finding, or making, a good place for an animal or a building."""

from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.zoo.rules import construction, dangers, facilities, grid, land
from apps.zoo.rules.comfort import comfort_on
from apps.zoo.rules.content import Cause, Kind, Species
from apps.zoo.rules.placement import Placement, plan_placement
from apps.zoo.rules.state import AnimalState, CellState, Estate, Position, block
from apps.zoo.rules.tuning import LandTuning

_GROUND_FAULTS = {Cause.BIOME, Cause.TEMPERATURE}


def around(animal: AnimalState) -> set[Position]:
    """A placed animal's cells, and those that touch them."""
    x, y = animal.footprint[0]
    return set(block(x - 1, y - 1, animal.width + 2, animal.depth + 2))


def room_for(outlook: Outlook, species: Species, hunts: bool) -> list[Position]:
    """The places where it would be neither hunter nor prey."""
    keep_away = [
        around(other)
        for other in outlook.estate.placed
        if other.species != species.key and (hunts or dangers.hunts(outlook.content, other))
    ]
    return grid.free_blocks(outlook.free_cells.difference(*keep_away), species.width, species.depth)


def suits_as_it_is(outlook: Outlook, species: Species) -> bool:
    estate = outlook.estate
    grounds = (
        [estate.cells[at] for at in block(*corner, species.width, species.depth)]
        for corner in grid.free_blocks(outlook.free_cells, species.width, species.depth)
    )
    return any(comfort_on(outlook.content, species, cells).safe for cells in grounds)


def landscaping_price(outlook: Outlook, species: Species) -> int:
    """At the very most."""
    estate, content = outlook.estate, outlook.content
    prices = content.one(LandTuning)
    missing = (
        k for k in (Kind.BIOME_WORKSHOP, Kind.CLIMATE_STATION) if not facilities.units(estate, k)
    )
    cells = species.width * species.depth * (prices.biome_price + prices.temperature_price)
    return cells + sum(construction.unit_price(estate, content, kind) for kind in missing)


def add_unit(outlook: Outlook, kind: Kind) -> Move:
    """Upgrade, as that takes no room; else build, buying a cell first if there is none."""
    if growing := facilities.next_to_upgrade(outlook.estate, kind):
        return Move(MoveKind.UPGRADE, (growing.id,))
    if outlook.free_cells:
        return Move(MoveKind.BUILD, (kind, *min(outlook.free_cells)))
    return Move(MoveKind.BUY_CELL)


def house(outlook: Outlook, animal: AnimalState, beside: AnimalState | None = None) -> Move | None:
    """Beside a mate if it can, on ground that suits. None if there is no such place to be had."""
    estate, species = outlook.estate, outlook.species(animal.species)
    size = (animal.width, animal.depth) if animal.footprint else (species.width, species.depth)
    plans = [
        plan
        for corner in grid.free_blocks(outlook.free_cells, *size)
        if not (beside and around(beside).isdisjoint(block(*corner, *size)))
        and not (plan := plan_placement(estate, outlook.content, animal.id, *corner)).prey
        and Cause.PREDATOR not in plan.dangers
        and not (animal.footprint and Cause.ALONE in plan.dangers)
    ]
    if estate.zoo.coins * outlook.tuning.pocket_money < landscaping_price(outlook, species):
        # Landscaping is for when nothing else will do.
        plans = [plan for plan in plans if plan.comfort.safe] or plans
    best = max(plans, key=lambda plan: _merit(estate, plan), default=None)
    if best is None:
        return None
    if _GROUND_FAULTS.isdisjoint(best.dangers):
        return Move(MoveKind.PLACE, (animal.id, best.there.x, best.there.y))
    return _landscape(outlook, species, [estate.cells[at] for at in best.there.footprint])


def _merit(estate: Estate, plan: Placement) -> tuple[bool, bool, bool, float]:
    single_mate = any(estate.pair_of(mate) is None for mate in plan.mates)
    return Cause.ALONE not in plan.dangers, single_mate, plan.comfort.safe, plan.comfort.fertility


def _landscape(outlook: Outlook, species: Species, cells: list[CellState]) -> Move | None:
    estate, content = outlook.estate, outlook.content
    if estate.zoo.coins < landscaping_price(outlook, species):
        return None
    best = max(species.habitats, key=lambda habitat: (habitat.survival, habitat.breeding))
    if not comfort_on(content, species, cells).bearable_biome:
        if not facilities.units(estate, Kind.BIOME_WORKSHOP):
            return add_unit(outlook, Kind.BIOME_WORKSHOP)
        cell = min(cells, key=lambda cell: species.habitat(cell.biome).survival)
        return Move(MoveKind.CHANGE_BIOME, (cell.x, cell.y, best.biome))
    if not facilities.units(estate, Kind.CLIMATE_STATION):
        return add_unit(outlook, Kind.CLIMATE_STATION)
    on_offer = land.temperatures_on_offer(
        content, facilities.best(estate, content, Kind.CLIMATE_STATION)
    )
    ideal = species.ideal_temperature
    cell = max(cells, key=lambda cell: abs(cell.temperature - ideal))
    degrees = min(on_offer, key=lambda degrees: abs(degrees - ideal), default=ideal)
    return Move(MoveKind.CHANGE_TEMPERATURE, (cell.x, cell.y, degrees))
