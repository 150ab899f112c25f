from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.outputs import Described, Named, Output
from apps.zoo.rules import content


class Biome(Named):
    retired = fields.BooleanField()
    temperature = fields.IntegerField()
    water = fields.BooleanField()
    colour = fields.CharField()


class Habitat(Output):
    biome = fields.CharField()
    breeding = fields.FloatField()
    survival = fields.FloatField()


class Species(Described):
    retired = fields.BooleanField()
    level = fields.IntegerField()
    width = fields.IntegerField()
    depth = fields.IntegerField()
    predator = fields.BooleanField()
    appeal = fields.FloatField()
    price = fields.IntegerField(help_text="The base. `market/prices/` has today's reference.")
    rations = fields.FloatField(help_text="For a game day.")
    coldest = fields.IntegerField()
    ideal_temperature = fields.IntegerField()
    hottest = fields.IntegerField()
    habitats = Habitat(many=True)
    growth_ticks = fields.IntegerField()
    reception_ticks = fields.IntegerField()
    breeding_ticks = fields.IntegerField()


class BuildingLevel(Output):
    level = fields.IntegerField()
    price = fields.IntegerField(help_text="Of the zoo's unit of this number, built or upgraded.")
    effects = fields.SerializerMethodField()

    def get_effects(self, level: content.BuildingLevel) -> dict[str, float]:
        return {name: getattr(level, name) for name in content.LEVEL_EFFECTS[level.building]}


class BuildingKind(Described):
    capacity = fields.IntegerField(help_text="Of one unit. Each level is a unit.")
    upkeep = fields.FloatField(help_text="A tick, for each unit.")
    levels = fields.SerializerMethodField()

    @extend_schema_field(BuildingLevel(many=True))
    def get_levels(self, kind: content.BuildingKind) -> Any:
        levels = [content.building_level(self.caller.content, kind.key, n) for n in content.LEVELS]
        return self.nest(BuildingLevel, levels, many=True)
