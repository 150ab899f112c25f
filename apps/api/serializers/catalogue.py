from datetime import date
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.outputs import Described, Named, Output
from apps.content.dates import last_day_of
from apps.genetics.rules.coats import coats_of
from apps.zoo.rules import content
from apps.zoo.rules.habitats.content import DecorationKind as PublishedDecoration
from apps.zoo.rules.habitats.content import Role, SpeciesNeeds, needs_of
from apps.zoo.rules.habitats.decorating import is_unlocked


class Biome(Named):
    retired = fields.BooleanField()
    temperature = fields.IntegerField()
    water = fields.BooleanField()
    colour = fields.CharField()


class Habitat(Output):
    biome = fields.CharField()
    breeding = fields.FloatField()
    survival = fields.FloatField()


class Needs(Output):
    room = fields.FloatField(help_text="Cells that one animal wants, its own included.")
    smallest_group = fields.IntegerField()
    largest_group = fields.IntegerField()
    likes = fields.SerializerMethodField(help_text="Keys of decoration kinds.")
    companions = fields.SerializerMethodField(help_text="Keys of species.")

    def get_likes(self, needs: SpeciesNeeds) -> list[str]:
        return sorted(needs.liked)

    def get_companions(self, needs: SpeciesNeeds) -> list[str]:
        return sorted(needs.friends)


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
    habitats = Habitat(many=True, help_text="How it fares on each biome.")
    growth_ticks = fields.IntegerField()
    reception_ticks = fields.IntegerField()
    breeding_ticks = fields.IntegerField()
    needs = fields.SerializerMethodField()
    coats = fields.SerializerMethodField(
        help_text="Keys, from the most dominant to the most recessive."
    )

    def get_coats(self, species: content.Species) -> list[str]:
        return coats_of(self.caller.content, species.key)

    @extend_schema_field(Needs)
    def get_needs(self, species: content.Species) -> Any:
        return self.nest(Needs, needs_of(self.caller.content, species.key))


class DecorationKind(Described):
    retired = fields.BooleanField(help_text="Also before its first day, and after its last.")
    last_day = fields.SerializerMethodField(help_text="In UTC. Null if it has none.")
    role = fields.ChoiceField([role.value for role in Role])
    price = fields.IntegerField()
    research_points = fields.IntegerField(help_text="To unlock it.")
    prestige = fields.IntegerField(help_text="That a zoo must have to build it.")
    prize = fields.BooleanField(help_text="Only a contract or a programme unlocks it.")
    unlocked = fields.SerializerMethodField(help_text="For your zoo.")
    reach = fields.IntegerField(help_text="Of an amenity, in cells.")
    biomes = fields.SerializerMethodField(help_text="Those that it can stand on.")
    liked_by = fields.SerializerMethodField(help_text="Keys of species.")

    def get_last_day(self, kind: PublishedDecoration) -> date | None:
        return last_day_of(self.caller.content, kind)

    def get_unlocked(self, kind: PublishedDecoration) -> bool:
        return is_unlocked(self.caller.estate, kind)

    def get_biomes(self, kind: PublishedDecoration) -> list[str]:
        return sorted(kind.biomes)

    def get_liked_by(self, kind: PublishedDecoration) -> list[str]:
        every = self.caller.content.offered(SpeciesNeeds)
        return sorted(needs.species for needs in every if kind.key in needs.liked)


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
