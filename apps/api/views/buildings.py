from apps.api.endpoints import Action
from apps.api.inputs import Position
from apps.api.serializers.buildings import Building, Demolition, NewBuilding
from apps.zoo.operations import actions


class Build(Action):
    """Put up a building of level 1 on a free cell."""

    operation = actions.build
    takes = NewBuilding
    gives = Building


class UpgradeBuilding(Action):
    """Raise a building by one level."""

    operation = actions.upgrade
    gives = Building


class MoveBuilding(Action):
    """Move a building to a free cell."""

    operation = actions.move_building
    takes = Position
    gives = Building


class DemolishBuilding(Action):
    """Pull a building down, for part of what it cost."""

    operation = actions.demolish
    gives = Demolition
