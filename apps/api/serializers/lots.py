from collections.abc import Iterable
from functools import cached_property
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Query, Whole
from apps.api.outputs import Error, Output
from apps.api.serializers.genes import Breeder, Genes
from apps.api.serializers.places import ZooName
from apps.core.rules.numbers import MAX_AMOUNT
from apps.core.rules.refusals import why_not
from apps.genetics.rules import effects
from apps.genetics.rules.traits import STARS
from apps.neighbours import breeders
from apps.trade import models
from apps.trade.queries import search
from apps.trade.queries.lots import state_of
from apps.trade.rules import bidding, matching, settling, trucks
from apps.trade.rules.lots import Status
from apps.zoo.rules.state import AnimalState


class Terms(Input):
    animal = Whole(source="animal_id")
    opening_price = Whole()
    ticks = Whole(default=None, allow_null=True, help_text="By default, the shortest length.")
    buy_now = Whole(default=None, allow_null=True)
    reserve = Whole(default=None, allow_null=True, help_text="From here up, it accepts by itself.")


class Maximum(Input):
    amount = Whole(help_text="Your secret maximum.")


class LotSearch(Query):
    species = Key(required=False)
    age = fields.ChoiceField(["adult", "baby"], required=False)
    coat = Key(required=False, help_text="The one that it shows.")
    rare = fields.BooleanField(default=False, help_text="It shows any coat but the common one.")
    stars = fields.IntegerField(
        required=False, min_value=min(STARS), max_value=max(STARS), help_text="The fewest."
    )
    carries = Key(required=False, help_text="A coat that it hides, and that a test has found.")
    most = fields.IntegerField(required=False, min_value=0, max_value=MAX_AMOUNT)
    seller = fields.IntegerField(required=False, min_value=0, max_value=MAX_AMOUNT)
    buy_now = fields.BooleanField(default=False)
    unlocked = fields.BooleanField(default=False)
    mate = fields.BooleanField(default=False, help_text="It can breed with one of yours.")
    suits = fields.BooleanField(default=False, help_text="It suits your free cells.")
    circle = fields.BooleanField(default=False, help_text="Its seller is a friend or a clubmate.")
    sort = fields.ChoiceField([order.value for order in search.SortBy], required=False)


class LotAnimal(Genes):
    id = fields.IntegerField()
    name = fields.CharField()
    species = fields.CharField()
    baby = fields.BooleanField()
    grown = fields.BooleanField(help_text="It is a baby that has finished growing.")
    bred_by = fields.SerializerMethodField(help_text="Null unless it was born in a zoo.")

    @extend_schema_field(Breeder(allow_null=True))
    def get_bred_by(self, animal: AnimalState) -> Any:
        return self.nest(Breeder, self.context["breeders"].get(animal.id))


class Lot(Output):
    """It holds no maximum or reserve but your own."""

    id = fields.IntegerField()
    animal = fields.SerializerMethodField()
    seller = fields.SerializerMethodField()
    in_circle = fields.SerializerMethodField(help_text="Its seller is a friend or a clubmate.")
    seller_score = fields.FloatField(
        source="seller.reproduction_score", help_text="The animal carries it to its buyer."
    )
    status = fields.SerializerMethodField()
    price = fields.IntegerField()
    opening_price = fields.IntegerField()
    buy_now = fields.IntegerField(allow_null=True)
    reference = fields.IntegerField(help_text="When it opened, with its coat and stars.")
    ceiling = fields.IntegerField()
    bids = fields.IntegerField(source="bid_count")
    ends_at_tick = fields.IntegerField(source="ends_at")
    accepted_at_tick = fields.SerializerMethodField(help_text="When silence accepts the bid.")
    retractable_at_tick = fields.SerializerMethodField()
    reserve = fields.SerializerMethodField(help_text="Null unless the lot is yours.")
    your_maximum = fields.SerializerMethodField()
    your_escrow = fields.SerializerMethodField()
    you_lead = fields.SerializerMethodField()
    you_won = fields.SerializerMethodField()

    @extend_schema_field(LotAnimal)
    def get_animal(self, lot: models.Lot) -> Any:
        found = self._breeders_of_the_page if self.parent else self._breeders_of([lot])
        context = {**self.context, "breeders": found}
        return LotAnimal(search.animal_state(lot.animal), context=context).data

    @cached_property
    def _breeders_of_the_page(self) -> dict[int, breeders.Breeder]:
        return self._breeders_of(self.parent.instance or ())

    def _breeders_of(self, lots: Iterable[models.Lot]) -> dict[int, breeders.Breeder]:
        animals = (lot.animal for lot in lots)
        return breeders.breeders_of(self.caller.zoo, self.caller.content, animals)

    @extend_schema_field(ZooName(allow_null=True))
    def get_seller(self, lot: models.Lot) -> Any:
        return self.nest(
            ZooName, lot.seller.site if self.caller.reach.includes(lot.seller) else None
        )

    def get_in_circle(self, lot: models.Lot) -> bool:
        return self.caller.reach.in_circle(lot.seller)

    def get_status(self, lot: models.Lot) -> str:
        return search.status_at(lot, self.caller.world.tick).value

    def get_accepted_at_tick(self, lot: models.Lot) -> int | None:
        at = settling.silence_accepts_at(self.caller.content, state_of(lot))
        return at if self.get_status(lot) == Status.DECIDING else None

    def get_retractable_at_tick(self, lot: models.Lot) -> int | None:
        at = settling.retraction_at(self.caller.content, state_of(lot))
        return at if self.get_you_lead(lot) else None

    def get_reserve(self, lot: models.Lot) -> int | None:
        return lot.reserve if lot.seller_id == self.caller.zoo.pk else None

    def get_your_maximum(self, lot: models.Lot) -> int | None:
        return search.own_maximum(lot)

    def get_your_escrow(self, lot: models.Lot) -> int:
        return lot.escrow if self.get_you_lead(lot) else 0

    def get_you_lead(self, lot: models.Lot) -> bool:
        return lot.leader_id == self.caller.zoo.pk

    def get_you_won(self, lot: models.Lot) -> bool:
        return search.was_won_by(self.caller.zoo, lot)


class Quote(Output):
    least_bid = fields.IntegerField()
    most_bid = fields.IntegerField(help_text="Between players, the limit on gains narrows both.")
    toll = fields.IntegerField(help_text="On the least bid.")
    trip_ticks = fields.IntegerField(help_text="If a truck left now.")
    score_on_arrival = fields.FloatField()
    suits = fields.BooleanField(help_text="It suits your free cells, with its own hardiness.")
    mates = fields.ListField(
        child=fields.IntegerField(),
        help_text="Yours that it can breed with, the most promising first.",
    )
    refusal = Error(allow_null=True, help_text="Why you cannot make the least bid now.")


class LotDetails(Lot):
    quote = fields.SerializerMethodField(help_text="Null unless another zoo's lot takes bids.")

    def to_representation(self, lot: Any) -> Any:
        """Given a row, or the state that an operation returns."""
        if not isinstance(lot, models.Lot):
            lot = search.lot_for(self.caller.zoo, self.caller.content, lot.id)
        return super().to_representation(lot)

    @extend_schema_field(Quote(allow_null=True))
    def get_quote(self, lot: models.Lot) -> Any:
        player, state = self.caller, state_of(lot)
        if lot.seller_id == player.zoo.pk or not state.takes_bids(tick := player.world.tick):
            return None
        estate, content, road = (
            player.estate,
            player.content,
            player.road_from(lot.seller.site.spot),
        )
        fair = player.fair_prices(lot)
        least, most = bidding.bid_range(content, state, player.zoo.pk, fair)
        trip = trucks.trip(estate, content, road, tick)
        refusal = why_not(bidding.plan_bid, estate, content, state, road, least, tick, fair)
        animal = search.animal_state(lot.animal)
        mates = matching.best_mates_for(estate, content, animal)
        quote = {
            "least_bid": least,
            "most_bid": most,
            "toll": trucks.toll(content, road, least),
            "trip_ticks": trip.ticks,
            "score_on_arrival": lot.seller.reproduction_score * trip.score_kept,
            "suits": matching.suits(
                estate, content, lot.species, effects.hardiness(content, animal)
            ),
            "mates": [mate.id for mate in mates],
            "refusal": refusal,
        }
        return self.nest(Quote, quote)
