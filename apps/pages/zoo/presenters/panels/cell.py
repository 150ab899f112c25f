"""A cell of the zoo, or one on sale beside it."""

from dataclasses import dataclass

from django.urls import reverse

from apps.core.rules.refusals import Refusal, attempt
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.geometry import diamond, spot
from apps.pages.parts import Link, Swatch, degrees, habitat_title, occupant_title, out_of, swatch
from apps.pages.zoo.presenters.placing.forecast import Forecast, Forecaster
from apps.pages.zoo.presenters.placing.hands import BuyingLand
from apps.pages.zoo.presenters.placing.marks import mark_of
from apps.pages.zoo.selection import Tool, choice_of
from apps.world.rules.content import Biome
from apps.zoo.rules import construction, land, purse
from apps.zoo.rules.content import BuildingKind, Kind
from apps.zoo.rules.state import CellState
from apps.zoo.rules.tuning import LandTuning


@dataclass(frozen=True)
class Blueprint:
    kind: BuildingKind
    portrait: art.Portrait
    build: Action


@dataclass(frozen=True)
class Area:
    reach: int
    label: str
    path: str
    corner: str


@dataclass(frozen=True)
class Reshaping:
    """No `areas` means that the building for it is missing."""

    action: Action
    areas: list[Area]


@dataclass(frozen=True)
class CellPanel:
    template = "zoo/panels/cell.html"

    cell: CellState
    biome: Swatch
    occupant: Link | None
    habitat: Link | None
    decorate_url: str
    blueprints: list[Blueprint]
    biomes: list[Swatch]
    change_biome: Reshaping
    temperatures: list[int]
    nearest_temperature: int | None
    change_temperature: Reshaping

    @property
    def areas(self) -> list[Area]:
        return max(self.change_biome.areas, self.change_temperature.areas, key=len)[1:]


@dataclass(frozen=True)
class LandPanel:
    template = "zoo/panels/land.html"

    cell: CellState
    biome: Swatch
    owned: str
    forecast: Forecast | None
    buy: Action


def cell_panel(player: PageContext, cell: CellState) -> CellPanel:
    content, tuning, occupant = (
        player.content,
        player.content.one(LandTuning),
        _occupant(player, cell),
    )
    station = player.attempt(land.shaper, Kind.CLIMATE_STATION)
    steps = [] if isinstance(station, Refusal) else land.temperatures_on_offer(content, station)
    kinds = [] if occupant else content.offered(BuildingKind)
    return CellPanel(
        cell,
        swatch(content.get(Biome, cell.biome)),
        occupant,
        _habitat(player, cell),
        decorate_url="" if occupant else player.selection.with_tool(Tool.DECORATE),
        blueprints=sorted(
            (_blueprint(player, cell, kind) for kind in kinds),
            key=lambda each: each.build.price or 0,
        ),
        biomes=[swatch(biome, degrees(biome.temperature)) for biome in content.offered(Biome)],
        change_biome=_reshaping(player, cell, Kind.BIOME_WORKSHOP, "biome", tuning.biome_price),
        temperatures=steps,
        nearest_temperature=min(steps, key=lambda t: abs(t - cell.temperature), default=None),
        change_temperature=_reshaping(
            player, cell, Kind.CLIMATE_STATION, "temperature", tuning.temperature_price
        ),
    )


def chosen_plot(player: PageContext) -> CellState | None:
    """Of the cells on sale: the one that the address names, or else the next in order."""
    on_sale = land.cells_on_sale(player.estate, player.content)
    chosen = [cell for cell in on_sale if (cell.x, cell.y) == player.selection.plot]
    return next(iter(chosen or on_sale), None)


def land_panel(player: PageContext, cell: CellState) -> LandPanel:
    estate, content, hand = player.estate, player.content, BuyingLand(player)
    return LandPanel(
        cell,
        swatch(content.get(Biome, cell.biome)),
        owned=out_of(len(estate.cells), content.one(LandTuning).most_cells),
        forecast=mark_of(player, hand, hand.drop((cell.x, cell.y)), Forecaster(player)).forecast,
        buy=hand.action(x=cell.x, y=cell.y),
    )


def _occupant(player: PageContext, cell: CellState) -> Link | None:
    if (occupant := player.estate.occupants().get((cell.x, cell.y))) is None:
        return None
    return Link(
        occupant_title(player.content, occupant), player.selection.instead(**choice_of(occupant))
    )


def _habitat(player: PageContext, cell: CellState) -> Link | None:
    if (habitat := player.layout.habitat_at.get((cell.x, cell.y))) is None:
        return None
    title = habitat_title(player.content, player.layout, habitat)
    return Link(title, player.selection.instead(habitat=habitat.id))


def _blueprint(player: PageContext, cell: CellState, kind: BuildingKind) -> Blueprint:
    plan = player.attempt(construction.plan_build, kind.key, cell.x, cell.y)
    price = construction.unit_price(player.estate, player.content, kind.key)
    build = player.action(reverse("build"), plan, price, kind=kind.key, x=cell.x, y=cell.y)
    return Blueprint(kind, art.building_portrait(player.content, kind.key), build)


def _reshaping(
    player: PageContext, cell: CellState, kind: Kind, route: str, price: int
) -> Reshaping:
    shaper = player.attempt(land.shaper, kind)
    if isinstance(shaper, Refusal):
        return Reshaping(player.action(reverse(route), shaper, price), [])
    affordable = attempt(purse.require_coins, player.estate, price)
    return Reshaping(
        player.action(reverse(route), affordable, price, x=cell.x, y=cell.y),
        [_area(cell, reach) for reach in range(shaper.reach + 1)],
    )


def _area(cell: CellState, reach: int) -> Area:
    side = reach + 1
    plot = Plot.of_cells(cell.x, cell.y, side, side)
    return Area(reach, f"{side}×{side}", diamond(plot), spot(plot.right - 0.3, plot.front - 0.3))
