from rest_framework import serializers as fields

from apps.api.inputs import Query
from apps.api.outputs import Output
from apps.stats.rules.trends import SPANS


class Death(Output):
    name = fields.CharField()
    species = fields.CharField()
    cause = fields.CharField()


class Absence(Output):
    until_tick = fields.IntegerField(source="until")
    ticks = fields.IntegerField(source="change.tick")
    holiday_ticks = fields.IntegerField()
    coins = fields.IntegerField(source="change.coins", help_text="The change in the purse.")
    takings = fields.IntegerField(source="change.takings")
    visitors = fields.IntegerField(source="change.visitors")
    births = fields.IntegerField(source="change.births")
    sales = fields.IntegerField(source="change.sales", help_text="At auction and to labs.")
    proceeds = fields.IntegerField(source="change.proceeds", help_text="Of those sales, less fees.")
    deliveries = fields.IntegerField(source="change.deliveries")
    deaths = fields.IntegerField(source="change.deaths")
    dead = Death(many=True, help_text="The latest few.")


class Homecoming(Output):
    absence = Absence(allow_null=True, help_text="Null if there is none to tell of.")


class Span(Query):
    span = fields.ChoiceField(SPANS, default=SPANS[0], help_text="Game days in a period.")


class Period(Output):
    tick = fields.IntegerField(help_text="When it ended. The scores are those of then.")
    under_way = fields.BooleanField()
    takings = fields.IntegerField()
    sales = fields.IntegerField(help_text="Of animals, less fees.")
    visitors = fields.IntegerField()
    attractiveness = fields.FloatField()
    reproduction_score = fields.FloatField()
