from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Query
from apps.api.outputs import Error, Named, Output
from apps.api.serializers.places import Neighbour, Site
from apps.world import models
from apps.world.rules.geometry import Spot
from apps.world.rules.terrain import terrain_at


class Zoom(Query):
    zoom = fields.IntegerField(
        required=False, min_value=0, help_text="0 is the first view. By default, your widest."
    )


class Date(Output):
    day = fields.IntegerField(help_text="From 0.")
    hour = fields.IntegerField()
    season = Named()


class Point(Output):
    x = fields.FloatField()
    y = fields.FloatField()


class Weather(Named):
    visitors = fields.FloatField(help_text="A factor, like the next two.")
    truck_speed = fields.FloatField()
    breeding_chance = fields.FloatField()


class WeatherArea(Point):
    weather = fields.SerializerMethodField()
    traffic_jam = fields.SerializerMethodField()

    @extend_schema_field(Weather)
    def get_weather(self, spot: Spot) -> Any:
        return self.nest(Weather, self.caller.sky.weather_at(spot))

    def get_traffic_jam(self, spot: Spot) -> bool:
        return self.caller.sky.is_jammed(spot)


class Exploration(Output):
    level = fields.IntegerField(help_text="Enlargements bought, and so the widest zoom.")
    score = fields.FloatField(help_text="Out of 100.")
    next_price = fields.IntegerField(allow_null=True, help_text="In research points.")
    found_graveyard = fields.BooleanField()


class Counters(Output):
    zoos = fields.IntegerField()
    cities = fields.IntegerField()
    labs = fields.IntegerField()
    zones = fields.IntegerField()
    babies_for_sale = fields.IntegerField()
    adults_for_sale = fields.IntegerField()


class Truck(Output):
    origin = fields.IntegerField(source="origin_id", help_text="The id of a site.")
    destination = fields.IntegerField(source="zoo.site_id")
    species = fields.CharField(source="animal.species")
    left_at_tick = fields.IntegerField(source="left_at")
    arrives_at_tick = fields.IntegerField(source="arrives_at")


class BusyRoute(Output):
    start = Point()
    end = Point()
    traffic = fields.FloatField()


class Bones(Point):
    id = fields.IntegerField(help_text="For graveyards/{id}/discover/.")


class World(Output):
    tick = fields.IntegerField()
    paused = fields.BooleanField(help_text="An operator has stopped the clock.")
    market_frozen = fields.BooleanField(help_text="Nobody can list, bid or sell at auction.")
    announcement = fields.CharField(allow_null=True, help_text="The operators' banner.")
    date = Date()
    night = fields.BooleanField()
    view_km = fields.FloatField()
    exploration = Exploration()
    counters = Counters(help_text="Of what this zoom shows.")
    sites = Site(many=True, help_text="Nearest first, starting with your own zoo.")
    overhead = WeatherArea(help_text="At your zoo.")
    weather = WeatherArea(many=True, help_text="By the middle of each area in view.")
    weather_changes_at_tick = fields.IntegerField()
    trucks = Truck(many=True)
    busy_routes = BusyRoute(many=True)
    bones = Bones(many=True, help_text="What the far-travelled may notice.")


class SiteDetails(Site):
    biome = fields.SerializerMethodField()
    temperature = fields.SerializerMethodField(help_text="°C today, in open country.")
    sky = WeatherArea(source="spot")
    zoo = Neighbour(allow_null=True)

    def get_biome(self, site: models.Site) -> str:
        return terrain_at(self.caller.content, self.caller.world.seed, site.spot).biome.key

    def get_temperature(self, site: models.Site) -> float:
        return self.caller.sky.temperature_at(site.spot)


class Enlargement(Output):
    level = fields.IntegerField(source="*")


class Discovery(Output):
    coins = fields.IntegerField()
    research = fields.IntegerField(source="points")


class FreshStart(Output):
    coins = fields.IntegerField(allow_null=True, help_text="The purse that you would start with.")
    refusal = Error(allow_null=True, help_text="How long you must still wait.")
