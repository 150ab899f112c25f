"""The leaderboards that reach into the fog. They give nobody's place."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.outputs import Described, Output
from apps.api.serializers.places import Ranking, ZooName
from apps.neighbours.leaderboards import Place
from apps.neighbours.queries import strategy_of


class RankingPage(Ranking):
    page = fields.IntegerField(min_value=1, default=1, help_text="Past the end, the last one.")


class RankedZoo(Output):
    rank = fields.IntegerField(help_text="Equals share one.")
    value = fields.FloatField()
    zoo = fields.SerializerMethodField(help_text="Null for a bot's zoo in the fog.")
    player = fields.CharField(source="zoo.owner", allow_null=True, help_text="Null for a bot.")
    bot = fields.SerializerMethodField(help_text="Its strategy; null for a player's zoo.")

    @extend_schema_field(ZooName(allow_null=True))
    def get_zoo(self, place: Place) -> Any:
        return None if place.fogged else self.nest(ZooName, place.zoo.site)

    @extend_schema_field(Described(allow_null=True))
    def get_bot(self, place: Place) -> Any:
        return self.nest(Described, strategy_of(place.zoo, self.caller.content))


class LeaderboardPage(Output):
    places = RankedZoo(many=True)
    page = fields.IntegerField()
    pages = fields.IntegerField()
    world_rank = fields.IntegerField(source="world.rank", help_text="Yours.")
    world_zoos = fields.IntegerField(source="world.zoos")
