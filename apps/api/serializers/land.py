from rest_framework import serializers as fields

from apps.api.inputs import Key, Position, Whole
from apps.api.outputs import Output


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
