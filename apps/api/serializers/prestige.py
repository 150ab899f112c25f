from rest_framework import serializers as fields

from apps.api.outputs import Named, Output


class PrestigeRank(Named):
    prestige = fields.IntegerField(help_text="The least that earns it.")


class Donation(Output):
    coins = fields.IntegerField()
    prestige = fields.IntegerField()


class Study(Output):
    research_points = fields.IntegerField(source="points")
    prestige = fields.IntegerField()


class Prestige(Output):
    prestige = fields.IntegerField()
    rank = PrestigeRank(allow_null=True)
    ranks = PrestigeRank(many=True)
    next_donation = Donation()
    next_study = Study()
    week_ends_at_tick = fields.IntegerField(help_text="Those two prices then come back down.")
