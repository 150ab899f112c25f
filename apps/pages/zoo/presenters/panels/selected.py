from apps.core.rules.refusals import Refusal, attempt
from apps.pages.context import PageContext
from apps.pages.zoo.presenters.panels.animal import AnimalPanel, animal_panel
from apps.pages.zoo.presenters.panels.building import BuildingPanel, building_panel
from apps.pages.zoo.presenters.panels.cell import CellPanel, LandPanel, cell_panel, land_panel
from apps.pages.zoo.presenters.panels.overview import OverviewPanel, overview_panel
from apps.pages.zoo.presenters.panels.placing import PlacingPanel, placing_animal, placing_building
from apps.zoo.rules import land, lodging

Panel = AnimalPanel | BuildingPanel | CellPanel | LandPanel | OverviewPanel | PlacingPanel


def panel_for(player: PageContext) -> Panel:
    """What was selected may have been sold or demolished since: the overview then shows."""
    estate, chosen = player.estate, player.selection
    if not isinstance(animal := attempt(estate.animal, chosen.animal or 0), Refusal):
        if chosen.move and not isinstance(player.attempt(lodging.require_at_hand, animal), Refusal):
            return placing_animal(player, animal)
        return animal_panel(player, animal)
    if not isinstance(building := attempt(estate.building, chosen.building or 0), Refusal):
        return (
            placing_building(player, building) if chosen.move else building_panel(player, building)
        )
    if chosen.cell and chosen.cell in estate.cells:
        return cell_panel(player, estate.cells[chosen.cell])
    if chosen.land and (on_sale := land.cell_on_sale(estate, player.content)):
        return land_panel(player, on_sale)
    return overview_panel(player)
