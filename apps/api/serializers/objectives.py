from rest_framework import serializers as fields

from apps.api.outputs import Described, Output


class Objective(Described):
    goal = fields.CharField()
    target = fields.IntegerField()
    reward = fields.IntegerField()


class Progress(Output):
    """The objective is null once all are claimed."""

    objective = Objective(allow_null=True)
    progress = fields.IntegerField()
    met = fields.BooleanField()
