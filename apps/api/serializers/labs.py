from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Flag, Input, Key
from apps.api.outputs import Error, Named, Output
from apps.content.dates import last_day_of
from apps.core.rules.refusals import why_not
from apps.genetics.rules import regions
from apps.trade.queries.roads import deliveries_to
from apps.trade.rules import labs, trucks
from apps.trade.rules.content import LabOffer
from apps.zoo.rules.state import AnimalState


class Purchase(Input):
    offer = Key(source="offer_key")
    by_air = Flag(default=False, help_text="It needs the heliport, and arrives at once.")


class Delivery(Output):
    animal = fields.IntegerField(source="animal_id")
    origin = fields.IntegerField(source="origin_id", help_text="The id of a site.")
    left_at_tick = fields.IntegerField(
        source="left_at", allow_null=True, help_text="Null while a won lot waits for a truck."
    )
    arrives_at_tick = fields.IntegerField(source="arrives_at", allow_null=True)


class Bought(Output):
    animal = fields.IntegerField(source="id")
    delivery = fields.SerializerMethodField(help_text="Null if it came by air.")

    @extend_schema_field(Delivery(allow_null=True))
    def get_delivery(self, animal: AnimalState) -> Any:
        trips = (each for each in deliveries_to(animal.zoo_id) if each.animal_id == animal.id)
        return self.nest(Delivery, next(trips, None))


class RegionalCoat(Output):
    coat = fields.CharField()
    shown = fields.FloatField(help_text="The chance that an animal shows it, from 0 to 1.")
    carried = fields.FloatField(help_text="The chance that it carries it, and shows another.")


class Offer(Output):
    key = fields.CharField(source="offer.key")
    species = fields.CharField(source="offer.species")
    baby = fields.BooleanField(source="offer.baby")
    always = fields.BooleanField(source="offer.always", help_text="If not, it is one to a zoo.")
    last_day = fields.DateField(allow_null=True, help_text="In UTC. Null if it has none.")
    price = fields.IntegerField()
    toll = fields.IntegerField(help_text="On top of the price, by road.")
    rare_coats = RegionalCoat(many=True, help_text="Of its species, in the lab's region.")
    refusal = Error(allow_null=True, help_text="Why you cannot buy it now.")


class Lab(Output):
    id = fields.IntegerField(source="site_id")
    name = fields.CharField()
    kind = Named()
    distance_km = fields.FloatField(source="km")
    trip_ticks = fields.SerializerMethodField()
    renewed_at_tick = fields.IntegerField(source="renewed_at")
    offers = fields.SerializerMethodField()

    def get_trip_ticks(self, shelf: labs.Shelf) -> int:
        player = self.caller
        return shelf.trip(player.estate, player.content, player.world.tick).ticks

    @extend_schema_field(Offer(many=True))
    def get_offers(self, shelf: labs.Shelf) -> Any:
        return self.nest(Offer, [self._weigh(shelf, offer) for offer in shelf.offers], many=True)

    def _weigh(self, shelf: labs.Shelf, offer: LabOffer) -> dict[str, Any]:
        estate, content, tick = self.caller.estate, self.caller.content, self.caller.world.tick
        refusal = why_not(labs.plan_purchase, estate, content, shelf, offer.key, tick)
        return {
            "offer": offer,
            "last_day": last_day_of(content, offer),
            "price": (price := labs.asking_price(content, offer)),
            "toll": trucks.toll(content, shelf.road, price),
            "rare_coats": regions.at_a_lab(content, offer.species, shelf.road.start),
            "refusal": refusal,
        }
