"""Buying cells, and changing their biome or temperature."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import clamp, grown_price
from apps.core.rules.refusals import Refusal
from apps.world.rules.content import Biome
from apps.zoo.rules import facilities, grid, purse
from apps.zoo.rules.content import BuildingLevel, Kind
from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.messages import ZooReason, ZooRefusal
from apps.zoo.rules.state import CellState, Estate, Position, block
from apps.zoo.rules.tuning import LandTuning


@dataclass(frozen=True)
class LandChange:
    """Cells as they will be, new or changed."""

    cells: list[CellState]
    price: int
    reason: ZooReason

    def apply(self, estate: Estate) -> list[CellState]:
        purse.pay(estate, self.price, self.reason)
        # Copies, as a review writes on them and a plan may be tried on several zoos.
        cells = [replace(cell) for cell in self.cells]
        estate.cells.update(((cell.x, cell.y), cell) for cell in cells)
        return cells


def cells_on_sale(estate: Estate, content: Catalogue) -> list[CellState]:
    """All at one price. The first is the one that is bought when none is chosen."""
    if len(estate.cells) >= content.one(LandTuning).most_cells:
        return []
    side = content.one(HabitatTuning).most_side
    return [_new_cell(estate, at) for at in grid.bordering(estate, side)]


def cell_on_sale(estate: Estate, content: Catalogue) -> CellState | None:
    return next(iter(cells_on_sale(estate, content)), None)


def _new_cell(estate: Estate, at: Position) -> CellState:
    """It carries on the ground behind it, or else beside it."""
    beside = next(estate.cells[side] for side in grid.sides_of(at) if side in estate.cells)
    return CellState(0, estate.zoo.id, *at, beside.biome, beside.temperature)


def cell_price(estate: Estate, content: Catalogue) -> int:
    land = content.one(LandTuning)
    bought = len(estate.cells) - grid.LAUNCH_CELLS
    return grown_price(land.cell_price, land.cell_price_factor, bought)


def plan_cell_purchase(
    estate: Estate, content: Catalogue, x: int | None = None, y: int | None = None
) -> LandChange:
    if not (on_sale := cells_on_sale(estate, content)):
        raise Refusal(ZooRefusal.ZOO_FULL_SIZE)
    chosen = (each for each in on_sale if (x, y) in ((None, None), (each.x, each.y)))
    if (cell := next(chosen, None)) is None:
        raise Refusal(ZooRefusal.NOT_FOR_SALE, most=content.one(HabitatTuning).most_side)
    price = cell_price(estate, content)
    purse.require_coins(estate, price)
    return LandChange([cell], price, ZooReason.LAND)


def plan_biome_change(
    estate: Estate, content: Catalogue, x: int, y: int, biome: str, reach: int = 0
) -> LandChange:
    """The workshop also brings the temperature to within its precision of the biome's own."""
    workshop = shaper(estate, content, Kind.BIOME_WORKSHOP, reach)
    chosen = content.table(Biome).get(biome)
    if chosen is None or chosen.retired:
        raise Refusal(ZooRefusal.UNKNOWN_BIOME)
    margin = workshop.temperature_precision

    def change(cell: CellState) -> CellState:
        warmth = clamp(cell.temperature, chosen.temperature - margin, chosen.temperature + margin)
        return replace(cell, biome=biome, temperature=round(warmth))

    return _reshape(estate, x, y, reach, change, content.one(LandTuning).biome_price)


def plan_temperature_change(
    estate: Estate, content: Catalogue, x: int, y: int, temperature: int, reach: int = 0
) -> LandChange:
    station = shaper(estate, content, Kind.CLIMATE_STATION, reach)
    land = content.one(LandTuning)
    if temperature not in temperatures_on_offer(content, station):
        step = station.temperature_precision
        raise Refusal(ZooRefusal.BAD_TEMPERATURE, step=step, least=land.coldest, most=land.hottest)

    def change(cell: CellState) -> CellState:
        return replace(cell, temperature=temperature)

    return _reshape(estate, x, y, reach, change, land.temperature_price)


def temperatures_on_offer(content: Catalogue, station: BuildingLevel) -> list[int]:
    land = content.one(LandTuning)
    whole_range = range(land.coldest, land.hottest + 1)
    return [degrees for degrees in whole_range if degrees % station.temperature_precision == 0]


def shaper(estate: Estate, content: Catalogue, kind: Kind, reach: int = 0) -> BuildingLevel:
    if not facilities.units(estate, kind):
        raise Refusal(ZooRefusal.BUILDING_REQUIRED, building=kind)
    level = facilities.best(estate, content, kind)
    if reach > level.reach:
        raise Refusal(ZooRefusal.BEYOND_REACH, building=kind)
    purse.require_whole(reach, 0, level.reach)
    return level


def _reshape(
    estate: Estate, x: int, y: int, reach: int, change: Callable[[CellState], CellState], price: int
) -> LandChange:
    """One price for the whole square, which grows from (x, y) like an animal's footprint."""
    if (x, y) not in estate.cells:
        raise Refusal(ZooRefusal.OUTSIDE_ZOO)
    area = [estate.cells[at] for at in block(x, y, reach + 1, reach + 1) if at in estate.cells]
    changed = [new for cell in area if (new := change(cell)) != cell]
    if not changed:
        raise Refusal(ZooRefusal.NOTHING_TO_CHANGE)
    purse.require_coins(estate, price)
    return LandChange(changed, price, ZooReason.LANDSCAPING)
