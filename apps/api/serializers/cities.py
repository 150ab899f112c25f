from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Whole
from apps.api.outputs import Error, Named, Output
from apps.api.serializers.places import Site


class CampaignChoice(Input):
    campaign = Key(source="campaign_key")


class Rations(Input):
    rations = Whole()


class FoodOrder(Output):
    rations = fields.IntegerField()
    price = fields.IntegerField()


class RunningCampaign(Output):
    campaign = fields.CharField()
    until_tick = fields.IntegerField(source="until")


class CityEvent(Output):
    kind = Named()
    message = fields.CharField()
    until_tick = fields.IntegerField()


class Flow(Output):
    """From the city to your zoo, at the next tick."""

    counted_km = fields.FloatField()
    attractiveness = fields.FloatField()
    bare_pull = fields.FloatField(help_text="The factors multiply it into the pull.")
    peak_factor = fields.FloatField(source="town.peak_factor")
    season_factor = fields.FloatField(source="town.season_factor")
    weather_factor = fields.FloatField(source="town.weather_factor")
    event_factor = fields.FloatField(source="town.event_factor")
    happiness_factor = fields.FloatField(source="town.happiness_factor")
    favour_factor = fields.FloatField(source="favour", help_text="Campaign and twinning.")
    pull = fields.FloatField()
    rival_pull = fields.FloatField()
    city_maximum = fields.FloatField(source="town.maximum")
    city_cap_binds = fields.BooleanField()
    sent = fields.FloatField()


class Gate(Output):
    """Your ticket office, for all cities and local visitors together."""

    demand = fields.FloatField()
    admissions = fields.FloatField(help_text="What it can keep admitting each tick.")
    cap_binds = fields.BooleanField()


class Gain(Output):
    visitors = fields.FloatField(help_text="More who come to the gate, in an average tick.")
    admitted = fields.FloatField(help_text="More whom it lets in, in an average tick.")
    coins = fields.FloatField(help_text="Over the whole campaign.")


class CampaignOffer(Output):
    kind = Named(source="campaign")
    price = fields.IntegerField(source="campaign.price")
    factor = fields.FloatField(source="campaign.factor")
    ticks = fields.IntegerField(source="campaign.ticks")
    relation = fields.FloatField(source="campaign.relation")
    expected_gain = Gain(allow_null=True)
    refusal = Error(allow_null=True, help_text="Why you cannot start it now.")


class City(Output):
    site = Site()
    population = fields.IntegerField(source="town.population")
    size = fields.IntegerField(help_text="0 is small, 1 medium, 2 large.")
    wealth = fields.FloatField(source="town.wealth")
    happiness = fields.FloatField(source="town.happiness")
    temperature = fields.FloatField()
    most_visitors = fields.FloatField(source="town.stated_maximum", help_text="A tick.")
    vip_share = fields.FloatField()
    ruined = fields.BooleanField(source="town.ruined")
    event = CityEvent(allow_null=True)
    relation = fields.FloatField(help_text="Out of 100.")
    twinned = fields.BooleanField()
    ration_price = fields.FloatField()
    flow = Flow(allow_null=True, help_text="Null if its people cannot reach you.")
    gate = Gate()
    running = RunningCampaign(allow_null=True)
    campaigns = CampaignOffer(many=True)
