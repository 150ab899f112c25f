from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.actions.context import PlayerContext
from apps.api.inputs import Flag, Input, Whole
from apps.api.outputs import Output
from apps.cities.queries import next_sky
from apps.cities.rules.deals import ration_price
from apps.cities.rules.towns import Town
from apps.standing_orders.queries import food_markets
from apps.standing_orders.rules import orders
from apps.standing_orders.rules.messages import Hitch
from apps.zoo.rules.state import AnimalState


class AnimalOrders(Input):
    place = Flag()
    sell_surplus = Flag()
    herd_size = Whole(help_text="With this many of a species on show, its babies are surplus.")


class FoodContract(Input):
    city = Whole(allow_null=True, help_text="Null cancels the order.")
    days = Whole(help_text="Game days of rations to buy at a time.")


class UnsoldOrder(Input):
    sell_to_lab = Flag()


class ReadyAnimal(Output):
    animal = fields.IntegerField(source="id")
    hitch = fields.SerializerMethodField(help_text="Why it would not be placed; null if it would.")

    @extend_schema_field(fields.ChoiceField(list(Hitch.__members__), allow_null=True))
    def get_hitch(self, animal: AnimalState) -> str | None:
        home = orders.home_for(self.caller.estate, self.caller.content, animal)
        return home.name if isinstance(home, Hitch) else None


class FoodMarket(Output):
    city = fields.IntegerField(source="city.id")
    name = fields.CharField(source="city.name")
    ruined = fields.BooleanField()
    ration_price = fields.SerializerMethodField()

    def get_ration_price(self, town: Town) -> float:
        return ration_price(self.caller.content, town)


class StandingOrders(Output):
    place = fields.BooleanField(source="estate.zoo.places_animals")
    sell_surplus = fields.BooleanField(source="estate.zoo.sells_surplus")
    herd_size = fields.IntegerField(source="estate.zoo.herd_size")
    sell_to_lab = fields.BooleanField(
        source="estate.zoo.sells_unsold_babies", help_text="The order for unsold babies."
    )
    city = fields.IntegerField(source="estate.zoo.food_market_id", allow_null=True)
    days = fields.IntegerField(source="estate.zoo.food_days")
    ready = fields.SerializerMethodField()
    markets = fields.SerializerMethodField(help_text="Those in view, the cheapest first.")

    @extend_schema_field(ReadyAnimal(many=True))
    def get_ready(self, player: PlayerContext) -> Any:
        return self.nest(ReadyAnimal, orders.ready_animals(player.estate), many=True)

    @extend_schema_field(FoodMarket(many=True))
    def get_markets(self, player: PlayerContext) -> Any:
        towns = food_markets(player.zoo, next_sky(player.content, player.world))
        return self.nest(FoodMarket, towns, many=True)
