"""Sites, and what anyone may know of a zoo."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Query
from apps.api.outputs import Described, Output
from apps.api.serializers.genes import Looks
from apps.api.serializers.habitats import ShownDecoration, ShownHabitat
from apps.api.serializers.land import Cell
from apps.neighbours.leaderboards import Measure
from apps.neighbours.queries import strategy_of
from apps.world import models
from apps.world.rules.content import SiteKind
from apps.zoo.models import Zoo
from apps.zoo.queries import km_between
from apps.zoo.rules.visitors import has_halo


class ZooName(Output):
    id = fields.IntegerField(help_text="The id of its site.")
    name = fields.CharField()


class Site(Output):
    id = fields.IntegerField()
    type = fields.ChoiceField(
        [kind.value for kind in SiteKind if kind != SiteKind.GRAVEYARD], source="kind"
    )
    name = fields.CharField()
    x = fields.FloatField(help_text="Kilometres east.")
    y = fields.FloatField(help_text="Kilometres south.")
    distance_km = fields.SerializerMethodField()

    def get_distance_km(self, site: models.Site) -> float:
        return km_between(self.caller.zoo, site)


class Neighbour(Output):
    id = fields.IntegerField(source="site_id", help_text="The id of its site.")
    name = fields.CharField(source="site.name")
    player = fields.SerializerMethodField(help_text="Null for a bot's zoo, and across a block.")
    attractiveness = fields.FloatField()
    reproduction_score = fields.FloatField()
    sale_slots = fields.IntegerField()
    on_holiday = fields.BooleanField()
    halo = fields.SerializerMethodField()
    bot = fields.SerializerMethodField(help_text="Its strategy; null for a player's zoo.")

    def get_player(self, zoo: Zoo) -> str | None:
        return None if zoo.owner is None or self.caller.reach.is_hidden(zoo) else str(zoo.owner)

    def get_halo(self, zoo: Zoo) -> bool:
        counts = zoo.season, zoo.admitted_this_season, zoo.admitted_last_season
        return has_halo(self.caller.content, self.caller.sky.date.seasons_gone, *counts)

    @extend_schema_field(Described(allow_null=True))
    def get_bot(self, zoo: Zoo) -> Any:
        return self.nest(Described, strategy_of(zoo, self.caller.content))


class ShownBuilding(Output):
    kind = fields.CharField()
    level = fields.IntegerField()
    x = fields.IntegerField()
    y = fields.IntegerField()


class ShownAnimal(Looks):
    id = fields.IntegerField()
    species = fields.CharField()
    name = fields.CharField()
    x = fields.IntegerField()
    y = fields.IntegerField()


class Visit(Output):
    zoo = Neighbour()
    cells = Cell(many=True)
    buildings = ShownBuilding(source="grounds.buildings", many=True)
    animals = ShownAnimal(source="grounds.placed", many=True)
    habitats = ShownHabitat(many=True)
    decorations = ShownDecoration(source="grounds.decorations", many=True)


class Ranking(Query):
    by = fields.ChoiceField(
        [measure.value for measure in Measure], default=Measure.ATTRACTIVENESS.value
    )


class Place(Output):
    rank = fields.IntegerField(help_text="Among the zoos in view. Equals share one.")
    value = fields.FloatField()
    zoo = Neighbour()


class Leaderboard(Output):
    places = Place(many=True)
    world_rank = fields.IntegerField(source="world.rank", help_text="Yours.")
    world_zoos = fields.IntegerField(source="world.zoos")
