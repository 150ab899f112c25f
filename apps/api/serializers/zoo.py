from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.actions.context import PlayerContext
from apps.api.inputs import Flag, Input
from apps.api.outputs import Output
from apps.api.serializers.animals import Animal, Pair
from apps.api.serializers.buildings import Building
from apps.api.serializers.habitats import Decoration, OwnHabitat
from apps.api.serializers.labs import Delivery
from apps.api.serializers.land import Cell, Plot
from apps.trade.queries.roads import deliveries_to
from apps.trade.rules.content import TradeTuning
from apps.zoo.rules import construction, feeding, land, routine, scores
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import Estate, ZooState
from apps.zoo.rules.tuning import LandTuning


class Holiday(Input):
    on_holiday = Flag()


class AttractivenessTerms(Output):
    """Rarity and value are sums; the other terms multiply."""

    rarity = fields.FloatField()
    value = fields.FloatField()
    variety = fields.FloatField()
    filling = fields.FloatField()
    births = fields.FloatField()
    deaths = fields.FloatField()
    genes = fields.FloatField(help_text="What coats, stature and stars make of their appeal.")
    welfare = fields.FloatField(help_text="What the animals' welfare makes of their appeal.")
    walk = fields.FloatField(help_text="The share of their appeal that the walk leaves.")


class Scores(Output):
    reproduction = fields.FloatField(source="zoo.reproduction_score", help_text="Out of 100.")
    feeding_rate = fields.SerializerMethodField(help_text="From 0 to 1.")
    attractiveness_terms = fields.SerializerMethodField()

    def get_feeding_rate(self, estate: Estate) -> float:
        return feeding.feeding_rate(estate, self.caller.content)

    @extend_schema_field(AttractivenessTerms)
    def get_attractiveness_terms(self, estate: Estate) -> Any:
        terms = scores.attractiveness(estate, self.caller.content, self.caller.layout)
        return self.nest(AttractivenessTerms, terms)


class Visitors(Output):
    inside = fields.SerializerMethodField()
    places = fields.IntegerField(source="visitor_places")
    admitted_today = fields.IntegerField()
    admitted_total = fields.IntegerField()
    takings_per_tick = fields.FloatField(source="hourly_takings")

    def get_inside(self, zoo: ZooState) -> int:
        return sum(zoo.leaving)


class Prices(Output):
    buildings = fields.SerializerMethodField(help_text="The next unit of each kind.")
    cell = fields.SerializerMethodField(help_text="Null once the zoo has all its land.")
    biome_change = fields.SerializerMethodField()
    temperature_change = fields.SerializerMethodField()
    daily_upkeep = fields.SerializerMethodField()
    heliport = fields.SerializerMethodField(help_text="In research points.")
    flight = fields.SerializerMethodField()

    def get_buildings(self, player: PlayerContext) -> dict[str, int]:
        return {kind: construction.unit_price(player.estate, player.content, kind) for kind in Kind}

    def get_cell(self, player: PlayerContext) -> int | None:
        on_sale = land.cell_on_sale(player.estate, player.content)
        return land.cell_price(player.estate, player.content) if on_sale else None

    def get_biome_change(self, player: PlayerContext) -> int:
        return player.content.one(LandTuning).biome_price

    def get_temperature_change(self, player: PlayerContext) -> int:
        return player.content.one(LandTuning).temperature_price

    def get_heliport(self, player: PlayerContext) -> int:
        return player.content.one(TradeTuning).heliport_points

    def get_flight(self, player: PlayerContext) -> int:
        return player.content.one(TradeTuning).flight_price

    def get_daily_upkeep(self, player: PlayerContext) -> int:
        return routine.daily_upkeep(player.estate, player.content)


class Zoo(Output):
    name = fields.CharField(source="zoo.site.name")
    avatar = fields.CharField(source="zoo.avatar", help_text="Empty until one is chosen.")
    tick = fields.IntegerField(source="world.tick")
    tick_seconds = fields.SerializerMethodField(help_text="The real length of a tick.")
    on_holiday = fields.BooleanField(source="estate.zoo.on_holiday")
    coins = fields.IntegerField(source="estate.zoo.coins")
    research = fields.IntegerField(source="estate.zoo.research")
    prestige = fields.IntegerField(source="estate.zoo.prestige")
    unlocked_level = fields.IntegerField(source="estate.zoo.unlocked_level")
    attractiveness = fields.FloatField(source="estate.zoo.attractiveness")
    food_stock = fields.FloatField(source="estate.zoo.food_stock", help_text="In rations.")
    heliport = fields.BooleanField(source="estate.zoo.heliport")
    idle_trucks = fields.IntegerField(source="estate.zoo.idle_trucks")
    scores = Scores(source="estate")
    visitors = Visitors(source="estate.zoo")
    prices = Prices(source="*")
    cells = fields.SerializerMethodField()
    cell_on_sale = fields.SerializerMethodField(help_text="The plot bought when none is chosen.")
    plots = fields.SerializerMethodField(help_text="The cells for sale.")
    habitats = OwnHabitat(source="layout.habitats", many=True)
    decorations = Decoration(source="estate.decorations", many=True)
    buildings = Building(source="estate.buildings", many=True)
    animals = Animal(source="estate.animals", many=True, help_text="The living, placed or not.")
    pairs = Pair(source="estate.pairs", many=True)
    deliveries = fields.SerializerMethodField()

    def get_tick_seconds(self, player: PlayerContext) -> float:
        return settings.TICK_SECONDS

    @extend_schema_field(Cell(many=True))
    def get_cells(self, player: PlayerContext) -> Any:
        return self.nest(Cell, player.estate.cells.values(), many=True)

    @extend_schema_field(Cell(allow_null=True))
    def get_cell_on_sale(self, player: PlayerContext) -> Any:
        return self.nest(Cell, land.cell_on_sale(player.estate, player.content))

    @extend_schema_field(Plot(many=True))
    def get_plots(self, player: PlayerContext) -> Any:
        price = land.cell_price(player.estate, player.content)
        on_sale = land.cells_on_sale(player.estate, player.content)
        return self.nest(Plot, [{"x": c.x, "y": c.y, "price": price} for c in on_sale], many=True)

    @extend_schema_field(Delivery(many=True))
    def get_deliveries(self, player: PlayerContext) -> Any:
        return self.nest(Delivery, deliveries_to(player.zoo.pk), many=True)
