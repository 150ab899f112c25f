from apps.api.endpoints import Action
from apps.api.serializers.land import BiomeChange, Cell, CellChoice, TemperatureChange
from apps.zoo.operations import actions


class BuyCell(Action):
    """Buy one of the zoo's `plots`. Without x and y, it is `cell_on_sale`."""

    operation = actions.buy_cell
    takes = CellChoice
    gives = Cell


class ChangeBiome(Action):
    """Change the biome of a square, with a biome workshop. Gives the cells that changed."""

    operation = actions.change_biome
    takes = BiomeChange
    gives = Cell
    many = True


class ChangeTemperature(Action):
    """Set the temperature of a square, with a climate station. Gives the cells that changed."""

    operation = actions.change_temperature
    takes = TemperatureChange
    gives = Cell
    many = True
