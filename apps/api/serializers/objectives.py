from rest_framework import serializers as fields

from apps.api.outputs import Described, Error, Output
from apps.objectives.rules.errands import Task

TASKS = [task.value for task in Task]


class Objective(Described):
    goal = fields.CharField()
    building = fields.CharField(allow_null=True)
    target = fields.IntegerField()
    reward = fields.IntegerField(help_text="For your zoo. It follows your takings until it is met.")


class Errand(Output):
    """The next thing to do towards an objective."""

    task = fields.ChoiceField(TASKS)
    hold = Error(allow_null=True, help_text="What it waits for, if it cannot be done now.")
    animal = fields.IntegerField(source="animal.id", allow_null=True)
    mate = fields.IntegerField(source="mate.id", allow_null=True, help_text="For `animal`.")
    building = fields.IntegerField(source="building.id", allow_null=True)
    kind = fields.CharField(allow_null=True, help_text="What to build.")
    species = fields.ListField(child=fields.CharField(), help_text="What to buy; empty for any.")
    cell = fields.ListField(
        child=fields.IntegerField(), allow_null=True, help_text="Where, as x and y; null for any."
    )
    decoration = fields.CharField(allow_null=True, help_text="What to unlock or put down.")
    biome = fields.CharField(allow_null=True, help_text="What the cell is to become.")
    habitat = fields.IntegerField(allow_null=True, help_text="The one to name.")


class Progress(Output):
    """The objective is null once all are claimed."""

    objective = Objective(allow_null=True)
    progress = fields.IntegerField()
    target = fields.IntegerField(help_text="The objective's, or the most that the content allows.")
    met = fields.BooleanField()
    errand = Errand(allow_null=True)
