from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.actions.context import PlayerContext
from apps.api.inputs import Input, Key, Query, Whole
from apps.api.outputs import Output
from apps.api.serializers.places import ZooName
from apps.genetics.rules.content import COMMON
from apps.genetics.rules.traits import AVERAGE_STARS, STARS
from apps.trade.queries import search
from apps.trade.queries.lots import newborn_reserves
from apps.trade.rules.content import AuctionTuning, PlayerTradeTuning
from apps.zoo.rules import lodging, sale_slots


class Reserve(Input):
    species = Key()
    price = Whole(
        allow_null=True,
        help_text="A baby's coat and stars multiply it. Null follows the reference price.",
    )


class SaleSlots(Output):
    sale_slots = fields.IntegerField(source="*")


class AuctionRules(Output):
    lengths = fields.ListField(child=fields.IntegerField(), source="ticks_on_offer")
    seller_fee = fields.FloatField(help_text="From 0 to 1.")
    last_moment_ticks = fields.IntegerField()
    extension_ticks = fields.IntegerField()
    answer_ticks = fields.IntegerField()
    retraction_ticks = fields.IntegerField()


class Gains(Output):
    limit = fields.IntegerField(help_text="`allowance` plus `earned`.")
    allowance = fields.IntegerField()
    earned = fields.IntegerField(help_text="Your takings from visitors, within the window.")
    gained = fields.IntegerField(help_text="From players, beyond reference prices.")
    pending = fields.IntegerField(help_text="What your live lots and bids would add.")
    left = fields.IntegerField(help_text="A player may pay you the reference price plus this.")
    window_ticks = fields.SerializerMethodField()

    def get_window_ticks(self, gains: object) -> int:
        return self.caller.content.one(PlayerTradeTuning).gains_ticks


class Market(Output):
    sale_slots = fields.IntegerField(source="estate.zoo.sale_slots")
    free_slots = fields.SerializerMethodField()
    slot_price = fields.SerializerMethodField(help_text="Null once you have them all.")
    escrow = fields.SerializerMethodField()
    reserves = fields.SerializerMethodField(help_text="For newborns, by species.")
    sell_to_lab = fields.BooleanField(
        source="estate.zoo.sells_unsold_babies", help_text="The standing order for unsold babies."
    )
    gains = Gains(help_text="The limit on what you gain from other players.")
    rules = fields.SerializerMethodField()

    def get_free_slots(self, player: PlayerContext) -> int:
        return lodging.free_sale_slots(player.estate)

    def get_slot_price(self, player: PlayerContext) -> int | None:
        return sale_slots.slot_price(player.estate, player.content)

    def get_escrow(self, player: PlayerContext) -> int:
        return search.escrow_of(player.zoo.pk)

    def get_reserves(self, player: PlayerContext) -> dict[str, int]:
        return newborn_reserves(player.zoo.pk)

    @extend_schema_field(AuctionRules)
    def get_rules(self, player: PlayerContext) -> Any:
        return self.nest(AuctionRules, player.content.one(AuctionTuning))


class CoatAndStars(Query):
    coat = Key(default=COMMON)
    stars = fields.IntegerField(default=AVERAGE_STARS, min_value=min(STARS), max_value=max(STARS))


class PriceRange(Output):
    species = fields.CharField()
    reference = fields.IntegerField()
    least = fields.IntegerField(help_text="The lowest opening price.")
    ceiling = fields.IntegerField()


class PricePoint(Output):
    tick = fields.IntegerField()
    price = fields.IntegerField()


class PriceHistory(Output):
    references = PricePoint(many=True, help_text="One a game day, oldest first.")
    sales = PricePoint(
        many=True,
        help_text="The latest 200 at most, oldest first. Up to three stars count as one rating.",
    )


class Parent(Output):
    id = fields.IntegerField()
    name = fields.CharField()


class Owner(Output):
    zoo = ZooName(source="site", allow_null=True, help_text="Null if it is in the fog.")
    price = fields.IntegerField(allow_null=True, help_text="Null for the first owner.")
    tick = fields.IntegerField(allow_null=True)


class History(Output):
    id = fields.IntegerField(source="animal.pk")
    name = fields.CharField(source="animal.name")
    species = fields.CharField(source="animal.species")
    beginning = fields.CharField(help_text="shelter, lab, born or rescue.")
    parents = Parent(many=True)
    owners = Owner(many=True, help_text="From the first.")
