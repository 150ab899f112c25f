from rest_framework import serializers as fields

from apps.api.outputs import Output


class ProgrammeSpecies(Output):
    species = fields.CharField()
    points = fields.IntegerField(help_text="For one with three stars and no inbreeding.")


class ProgrammeTier(Output):
    points = fields.IntegerField()
    prestige = fields.IntegerField()
    reached = fields.BooleanField()


class ProgrammeAnimal(Output):
    id = fields.IntegerField(source="animal.id")
    points = fields.IntegerField()
    prestige = fields.IntegerField(help_text="Of the personal tiers that its release reaches.")


class ProgrammeClub(Output):
    rank = fields.IntegerField(help_text="Equals share one.")
    id = fields.IntegerField(source="club.id")
    name = fields.CharField(source="club.name")
    points = fields.IntegerField()


class Programme(Output):
    week = fields.IntegerField()
    name = fields.CharField()
    description = fields.CharField()
    ends_at_tick = fields.IntegerField()
    species = ProgrammeSpecies(many=True)
    your_points = fields.IntegerField()
    personal_tiers = ProgrammeTier(many=True, help_text="Each pays at once.")
    world_points = fields.IntegerField()
    goal = fields.IntegerField(help_text="It grows as zoos open.")
    shared_tiers = ProgrammeTier(many=True, help_text="They pay at the end of the week.")
    decoration = fields.CharField(allow_null=True, help_text="The last shared tier unlocks it.")
    your_animals = ProgrammeAnimal(many=True, help_text="Those that you could release now.")
    clubs = ProgrammeClub(many=True, help_text="The first ten, and yours.")
