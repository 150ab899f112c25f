from rest_framework import serializers as fields

from apps.api.inputs import Key, Position
from apps.api.outputs import Output
from apps.zoo.rules import construction
from apps.zoo.rules.state import BuildingState


class NewBuilding(Position):
    kind = Key()


class Building(Output):
    id = fields.IntegerField()
    kind = fields.CharField()
    level = fields.IntegerField()
    x = fields.IntegerField()
    y = fields.IntegerField()
    upgrade_cost = fields.SerializerMethodField(help_text="Null at the highest level.")

    def get_upgrade_cost(self, building: BuildingState) -> int | None:
        return construction.upgrade_price(self.caller.estate, self.caller.content, building)


class Demolition(Output):
    refund = fields.IntegerField(source="*")
