from apps.core.rules.refusals import Refusal, attempt
from apps.pages.presenters.panels.animal import AnimalPanel, animal_panel
from apps.pages.presenters.panels.building import BuildingPanel, building_panel
from apps.pages.presenters.panels.cell import CellPanel, LandPanel, cell_panel, land_panel
from apps.pages.presenters.panels.overview import OverviewPanel, overview_panel
from apps.pages.presenters.panels.placing import PlacingPanel, placing_animal, placing_building
from apps.pages.presenters.play import Play
from apps.zoo.rules import land, lodging

Panel = AnimalPanel | BuildingPanel | CellPanel | LandPanel | OverviewPanel | PlacingPanel


def panel_for(play: Play) -> Panel:
    """What was selected may have been sold or demolished since: the overview then shows."""
    estate, chosen = play.estate, play.selection
    if not isinstance(animal := attempt(estate.animal, chosen.animal or 0), Refusal):
        if chosen.move and not isinstance(play.attempt(lodging.require_at_hand, animal), Refusal):
            return placing_animal(play, animal)
        return animal_panel(play, animal)
    if not isinstance(building := attempt(estate.building, chosen.building or 0), Refusal):
        return placing_building(play, building) if chosen.move else building_panel(play, building)
    if chosen.cell and chosen.cell in estate.cells:
        return cell_panel(play, estate.cells[chosen.cell])
    if chosen.land and (on_sale := land.cell_on_sale(estate, play.content)):
        return land_panel(play, on_sale)
    return overview_panel(play)
