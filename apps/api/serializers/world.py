from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.outputs import Named, Output
from apps.api.scene import Scene
from apps.world import models
from apps.world.rules.calendar import date_at
from apps.world.rules.content import SiteKind, WorldTuning
from apps.world.rules.geometry import distance_km


class Site(Output):
    id = fields.IntegerField()
    type = fields.ChoiceField([kind.value for kind in SiteKind], source="kind")
    name = fields.CharField()
    x = fields.FloatField(help_text="Kilometres east.")
    y = fields.FloatField(help_text="Kilometres south.")
    distance_km = fields.SerializerMethodField()

    def get_distance_km(self, site: models.Site) -> float:
        return distance_km(self.scene.zoo.site.spot, site.spot)


class Date(Output):
    day = fields.IntegerField(help_text="From 0.")
    hour = fields.IntegerField()
    season = Named()


class World(Output):
    tick = fields.IntegerField(source="world.tick")
    date = fields.SerializerMethodField()
    view_km = fields.SerializerMethodField()
    sites = fields.SerializerMethodField(help_text="Nearest first, starting with your own zoo.")

    @extend_schema_field(Date)
    def get_date(self, scene: Scene) -> Any:
        return self.nest(Date, date_at(scene.content, scene.world.tick))

    def get_view_km(self, scene: Scene) -> int:
        return scene.content.one(WorldTuning).view_km

    @extend_schema_field(Site(many=True))
    def get_sites(self, scene: Scene) -> Any:
        home = scene.zoo.site.spot
        in_view = models.Site.objects.within(home, self.get_view_km(scene))
        nearest_first = sorted(in_view, key=lambda site: (distance_km(home, site.spot), site.pk))
        return self.nest(Site, nearest_first, many=True)
