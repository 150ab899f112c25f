from django.utils.translation import gettext
from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Position, Whole
from apps.api.outputs import Output


class CellChoice(Input):
    x = Whole(required=False)
    y = Whole(required=False)

    def validate(self, attrs: dict[str, int]) -> dict[str, int]:
        if ("x" in attrs) != ("y" in attrs):
            raise fields.ValidationError(gettext("Give both x and y, or neither."))
        return attrs


class Area(Position):
    reach = Whole(min_value=0, default=0, help_text="0 is one cell, 1 a square of 2×2 from x, y.")


class BiomeChange(Area):
    biome = Key()


class TemperatureChange(Area):
    temperature = Whole(help_text="°C.")


class Cell(Output):
    x = fields.IntegerField()
    y = fields.IntegerField()
    biome = fields.CharField()
    temperature = fields.IntegerField()


class Plot(Output):
    x = fields.IntegerField()
    y = fields.IntegerField()
    price = fields.IntegerField()
