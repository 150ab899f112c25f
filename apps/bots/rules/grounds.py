"""Finding, or making, a good place for an animal or a building."""

from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.bots.rules.paddocks import Paddock
from apps.bots.rules.plots import SERVICE_ROW
from apps.genetics.rules import effects
from apps.zoo.rules import construction, dangers, facilities, grid, land
from apps.zoo.rules.comfort import bearable_range, comfort_on
from apps.zoo.rules.content import Cause, Kind, Species
from apps.zoo.rules.placement import Placement, plan_placement, size_of
from apps.zoo.rules.state import AnimalState, CellState, Position, block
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


def suits_as_it_is(outlook: Outlook, species: Species, hardiness: float = 1) -> bool:
    estate = outlook.estate
    grounds = (
        [estate.cells[at] for at in block(*corner, species.width, species.depth)]
        for corner in grid.free_blocks(outlook.free_cells, species.width, species.depth)
    )
    return any(comfort_on(outlook.content, species, cells, hardiness).safe for cells in grounds)


def landscaping_price(outlook: Outlook, species: Species, hardiness: float = 1) -> int:
    """At the very most, with a climate station's next level if this one is too coarse."""
    estate, content = outlook.estate, outlook.content
    prices = content.one(LandTuning)
    missing = [] if facilities.units(estate, Kind.BIOME_WORKSHOP) else [Kind.BIOME_WORKSHOP]
    if _needs_a_better_station(outlook, species, hardiness):
        missing.append(Kind.CLIMATE_STATION)
    cells = species.width * species.depth * (prices.biome_price + prices.temperature_price)
    return cells + sum(construction.unit_price(estate, content, kind) for kind in missing)


def landscaping_price_for(outlook: Outlook, animal: AnimalState) -> int:
    hardiness = effects.hardiness(outlook.content, animal)
    return landscaping_price(outlook, outlook.species(animal.species), hardiness)


def add_unit(outlook: Outlook, kind: Kind) -> Move:
    """Upgrade, as that takes no room; else build, buying a cell first if there is none."""
    if growing := facilities.next_to_upgrade(outlook.estate, kind):
        return Move(MoveKind.UPGRADE, (growing.id,))
    if outlook.free_cells:
        in_the_row = [at for at in outlook.free_cells if at[1] == SERVICE_ROW]
        return Move(MoveKind.BUILD, (kind, *min(in_the_row or outlook.free_cells)))
    return Move(MoveKind.BUY_CELL)


def house(outlook: Outlook, animal: AnimalState, beside: AnimalState | None = None) -> Move | None:
    """Beside a mate if it can, on ground that suits. None if there is no such place to be had."""
    estate, species = outlook.estate, outlook.species(animal.species)
    home = outlook.paddock_of(species.key)
    herd = [around(each) for each in estate.placed if each.species == species.key]
    likely = (home.cells if home else set()).union(*herd)
    size = size_of(outlook.content, animal)
    corners = [
        corner
        for corner in grid.free_blocks(outlook.free_cells, *size)
        if not (beside and around(beside).isdisjoint(block(*corner, *size)))
    ]
    # A large zoo has too many cells to weigh them all each time.
    plans = _plans(outlook, animal, [at for at in corners if at in likely]) if home else []
    if all(plan.dangers for plan in plans):
        plans = _plans(outlook, animal, corners)
    if estate.zoo.coins * outlook.tuning.pocket_money < landscaping_price_for(outlook, animal):
        # Landscaping is for when nothing else will do.
        plans = [plan for plan in plans if plan.comfort.safe] or plans
    best = max(plans, key=lambda plan: _merit(outlook, plan, home), default=None)
    if best is None:
        return None
    if _GROUND_FAULTS.isdisjoint(best.dangers):
        return Move(MoveKind.PLACE, (animal.id, best.there.x, best.there.y))
    return _landscape(outlook, animal, [estate.cells[at] for at in best.there.footprint])


def nearest_temperature(outlook: Outlook, species: Species) -> int:
    """To its ideal, of those that the zoo's climate station offers."""
    station = facilities.best(outlook.estate, outlook.content, Kind.CLIMATE_STATION)
    on_offer, ideal = (
        land.temperatures_on_offer(outlook.content, station),
        species.ideal_temperature,
    )
    return min(on_offer, key=lambda degrees: abs(degrees - ideal), default=ideal)


def _plans(outlook: Outlook, animal: AnimalState, corners: list[Position]) -> list[Placement]:
    return [
        plan
        for corner in corners
        if not (plan := plan_placement(outlook.estate, outlook.content, animal.id, *corner)).prey
        and Cause.PREDATOR not in plan.dangers
        and not (animal.footprint and Cause.ALONE in plan.dangers)
    ]


def _merit(outlook: Outlook, plan: Placement, home: Paddock | None) -> tuple[float, ...]:
    return (
        Cause.ALONE not in plan.dangers,
        any(outlook.estate.pair_of(mate) is None for mate in plan.mates),
        plan.comfort.safe,
        sum(outlook.paddock_at.get(at) is home for at in plan.there.footprint) if home else 0,
        plan.comfort.fertility,
    )


def _needs_a_better_station(outlook: Outlook, species: Species, hardiness: float) -> bool:
    """A frail animal's whole range may fall between two of the temperatures on offer."""
    if not facilities.units(outlook.estate, Kind.CLIMATE_STATION):
        return True
    coldest, hottest = bearable_range(species, hardiness)
    can_rise = facilities.next_to_upgrade(outlook.estate, Kind.CLIMATE_STATION) is not None
    return can_rise and not coldest <= nearest_temperature(outlook, species) <= hottest


def _landscape(outlook: Outlook, animal: AnimalState, cells: list[CellState]) -> Move | None:
    estate, content, species = outlook.estate, outlook.content, outlook.species(animal.species)
    if estate.zoo.coins < landscaping_price_for(outlook, animal):
        return None
    best = max(species.habitats, key=lambda habitat: (habitat.survival, habitat.breeding))
    home = outlook.paddock_of(species.key)
    if not comfort_on(content, species, cells).bearable_biome:
        if not facilities.units(estate, Kind.BIOME_WORKSHOP):
            return add_unit(outlook, Kind.BIOME_WORKSHOP)
        cell = min(cells, key=lambda cell: species.habitat(cell.biome).survival)
        return Move(MoveKind.CHANGE_BIOME, (cell.x, cell.y, home.biome if home else best.biome))
    if _needs_a_better_station(outlook, species, effects.hardiness(content, animal)):
        return add_unit(outlook, Kind.CLIMATE_STATION)
    cell = max(cells, key=lambda cell: abs(cell.temperature - species.ideal_temperature))
    return Move(
        MoveKind.CHANGE_TEMPERATURE, (cell.x, cell.y, nearest_temperature(outlook, species))
    )
