from rest_framework import serializers as fields

from apps.api.inputs import Flag, Input, Key, Query, Whole
from apps.api.outputs import Output
from apps.api.serializers.places import ZooName
from apps.genetics.rules.traits import STARS
from apps.trade import models
from apps.trade.queries.ads import ad_state, status_at
from apps.trade.rules import ads
from apps.trade.rules.settling import fee_on


class NewAd(Input):
    species = Key()
    price = Whole(help_text="Held in escrow. No toll is added.")
    coat = Key(default=None, allow_null=True, help_text="The one that it must show.")
    stars = Whole(default=None, allow_null=True, help_text="The fewest.")
    first_hand = Flag(default=False, help_text="Refuse an animal bought from another zoo.")
    mate = Whole(
        default=None,
        allow_null=True,
        source="mate_id",
        help_text="One of your animals, with which it must be able to breed.",
    )


class AnimalOffered(Input):
    animal = Whole(source="animal_id")


class AdSearch(Query):
    species = Key(required=False)


class AdWish(Query):
    coat = Key(default=ads.ANY_COAT)
    stars = fields.IntegerField(default=ads.ANY_STARS, min_value=min(STARS), max_value=max(STARS))


class AdPrices(Output):
    least = fields.IntegerField()
    reference = fields.IntegerField(help_text="Of the plainest animal that would do.")
    suggested = fields.IntegerField()
    most = fields.IntegerField()


class WantedAd(Output):
    id = fields.IntegerField()
    poster = ZooName(source="zoo.site")
    species = fields.CharField()
    coat = fields.SerializerMethodField(help_text="Null if any will do.")
    stars = fields.IntegerField(help_text="The fewest.")
    first_hand = fields.BooleanField(help_text="It refuses an animal bought from another zoo.")
    for_a_mate = fields.SerializerMethodField(
        help_text="It takes only what could breed with one of its poster's animals."
    )
    price = fields.IntegerField()
    fee = fields.SerializerMethodField(help_text="What its seller pays, out of the price.")
    status = fields.SerializerMethodField(help_text=f"One of: {', '.join(ads.AdStatus)}.")
    ends_at_tick = fields.IntegerField(source="ends_at")
    your_animals = fields.SerializerMethodField(help_text="Those at hand that it would take.")

    def get_coat(self, ad: models.Ad) -> str | None:
        return ad.coat or None

    def get_for_a_mate(self, ad: models.Ad) -> bool:
        return bool(ad.mate_origin)

    def get_fee(self, ad: models.Ad) -> int:
        return fee_on(self.caller.content, ad.price)

    def get_status(self, ad: models.Ad) -> str:
        return status_at(ad, self.caller.tick).value

    def get_your_animals(self, ad: models.Ad) -> list[int]:
        player, state = self.caller, ad_state(ad)
        if ad.zoo_id == player.zoo.pk or not state.is_open(player.tick):
            return []
        return [animal.id for animal in ads.animals_for(player.estate, player.content, state)]


class FilledAd(Output):
    id = fields.IntegerField(source="ad.id")
    animal = fields.IntegerField(source="animal.id")
    price = fields.IntegerField(source="ad.price")
    fee = fields.IntegerField()
    received = fields.IntegerField(source="net")
