from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.adviser.rules import case
from apps.adviser.rules.adviser import advise, hold_on
from apps.adviser.rules.trials import StepKind
from apps.api.outputs import Error, Output
from apps.wording.messages import say


class Forecast(Output):
    """A game day with today's season, weather and neighbours."""

    attractiveness = fields.FloatField()
    stay = fields.FloatField(help_text="In ticks.")
    visitors = fields.FloatField()
    turned_away = fields.FloatField()
    takings = fields.FloatField()
    rations = fields.FloatField()
    food = fields.FloatField()
    upkeep = fields.FloatField()
    profit = fields.FloatField()
    research = fields.FloatField()
    babies = fields.FloatField()
    babies_worth = fields.FloatField(help_text="At a lab's price.")


class RemedyStep(Output):
    do = fields.ChoiceField([each.value for each in StepKind])
    price = fields.IntegerField()
    animal = fields.IntegerField(allow_null=True)
    mate = fields.IntegerField(allow_null=True, help_text="The partner to give `animal`.")
    building = fields.IntegerField(allow_null=True)
    kind = fields.CharField(allow_null=True)
    species = fields.CharField(allow_null=True)
    cell = fields.ListField(
        child=fields.IntegerField(),
        allow_null=True,
        help_text="As x and y: where it is to go, what to swap with, or the cell to buy or change.",
    )
    site = fields.IntegerField(allow_null=True)
    key = fields.CharField(allow_null=True, help_text="Of the lab's offer, or of the campaign.")
    decoration = fields.CharField(allow_null=True, help_text="What to unlock or put down.")
    biome = fields.CharField(allow_null=True, help_text="What the cell is to become.")
    points = fields.IntegerField(help_text="What it costs in research points.")


class Advice(Output):
    """Gains are for a game day. For an animal in danger, they are what its death would cost."""

    limit = fields.ChoiceField(list(case.Limit.__members__), source="limit.name")
    message = fields.SerializerMethodField()
    steps = RemedyStep(many=True)
    price = fields.IntegerField()
    points = fields.IntegerField(help_text="What it costs in research points.")
    gain = fields.FloatField(help_text="`coins`, `babies_worth` and `premium` together.")
    coins = fields.FloatField(help_text="Takings, less food and upkeep.")
    babies = fields.FloatField()
    babies_worth = fields.FloatField()
    premium = fields.FloatField(help_text="What babies' coats and stars add at auction.")
    ticks = fields.IntegerField(allow_null=True, help_text="How long it lasts, if not for good.")
    hold = fields.SerializerMethodField(help_text="What it has to wait for, money aside.")

    @extend_schema_field(Error(allow_null=True))
    def get_hold(self, advice: case.Advice) -> Any:
        return self.nest(Error, hold_on(self.context["case"], advice))

    def get_message(self, advice: case.Advice) -> str:
        return say(advice.limit, advice.params, self.caller.content)


class Consultation(Output):
    today = Forecast(source="as_it_is")
    advice = fields.SerializerMethodField(help_text="The most pressing first.")

    @extend_schema_field(Advice(many=True))
    def get_advice(self, zoo: case.Case) -> Any:
        return Advice(advise(zoo), many=True, context={**self.context, "case": zoo}).data


class UpgradeProspect(Output):
    price = fields.IntegerField()
    before = Forecast()
    after = Forecast()
    payback_ticks = fields.FloatField(allow_null=True, help_text="Null if profit would not rise.")


class HelpEntry(Output):
    name = fields.CharField()
    value = fields.CharField()
    note = fields.CharField()


class HelpTopic(Output):
    key = fields.CharField()
    title = fields.CharField()
    lines = fields.ListField(child=fields.CharField())
    entries = HelpEntry(many=True)
