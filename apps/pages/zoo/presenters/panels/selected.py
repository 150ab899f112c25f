from apps.core.rules.refusals import Refusal, attempt
from apps.pages.context import PageContext
from apps.pages.zoo.presenters.panels.animal import AnimalPanel, animal_panel
from apps.pages.zoo.presenters.panels.arranging import ArrangingPanel, arranging_panel
from apps.pages.zoo.presenters.panels.building import BuildingPanel, building_panel
from apps.pages.zoo.presenters.panels.cell import (
    CellPanel,
    LandPanel,
    cell_panel,
    chosen_plot,
    land_panel,
)
from apps.pages.zoo.presenters.panels.decoration import DecorationPanel, decoration_panel
from apps.pages.zoo.presenters.panels.habitat import HabitatPanel, habitat_panel
from apps.pages.zoo.presenters.panels.overview import OverviewPanel, overview_panel
from apps.pages.zoo.presenters.panels.placing import PlacingPanel, placing_animal, placing_building
from apps.pages.zoo.presenters.placing.hands import MovingBuilding, PlacingAnimal
from apps.pages.zoo.presenters.placing.holding import hand_of

Panel = (
    AnimalPanel
    | ArrangingPanel
    | BuildingPanel
    | CellPanel
    | DecorationPanel
    | HabitatPanel
    | LandPanel
    | OverviewPanel
    | PlacingPanel
)


def panel_for(player: PageContext) -> Panel:
    hand = hand_of(player)
    if tool := player.selection.arrange:
        return arranging_panel(player, tool, hand)
    if isinstance(hand, PlacingAnimal):
        return placing_animal(player, hand)
    if isinstance(hand, MovingBuilding):
        return placing_building(player, hand)
    return _panel_of_subject(player) or _panel_of_ground(player) or overview_panel(player)


def _panel_of_subject(player: PageContext) -> Panel | None:
    """What was selected may have been sold or demolished since."""
    estate, chosen = player.estate, player.selection
    if not isinstance(animal := attempt(estate.animal, chosen.animal or 0), Refusal):
        return animal_panel(player, animal)
    if not isinstance(building := attempt(estate.building, chosen.building or 0), Refusal):
        return building_panel(player, building)
    if not isinstance(decoration := attempt(estate.decoration, chosen.decoration or 0), Refusal):
        return decoration_panel(player, decoration)
    return None


def _panel_of_ground(player: PageContext) -> Panel | None:
    estate, chosen = player.estate, player.selection
    for habitat in player.layout.habitats if chosen.habitat else ():
        if habitat.id == chosen.habitat:
            return habitat_panel(player, habitat)
    if chosen.cell and chosen.cell in estate.cells:
        return cell_panel(player, estate.cells[chosen.cell])
    if chosen.land and (on_sale := chosen_plot(player)):
        return land_panel(player, on_sale)
    return None
