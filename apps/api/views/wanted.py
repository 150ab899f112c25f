from django.db.models import QuerySet

from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, PagedReading, Reading
from apps.api.pagination import Numbered
from apps.api.serializers import wanted
from apps.trade.models import Ad
from apps.trade.operations import ads
from apps.trade.queries.ads import ad_for, ads_in_reach, ads_of, fillable_first
from apps.trade.queries.prices import references
from apps.trade.rules.ads import ANY_COAT, ANY_STARS, Prices, Want, prices_for, require_possible


class AdReading(PagedReading):
    gives = wanted.WantedAd
    pagination_class = Numbered


class FindAds(AdReading):
    """Other zoos' open ads in reach: those that you can fill first, then the best paid."""

    asks = wanted.AdSearch

    def read(self, player: PlayerContext) -> QuerySet[Ad]:
        found = ads_in_reach(player.zoo, player.content, player.tick).filter(**self.asked)
        return fillable_first(found, player.estate, player.content)


class ListOwnAds(AdReading):
    """Your open ads, then the latest closed ones."""

    def read(self, player: PlayerContext) -> QuerySet[Ad]:
        return ads_of(player.zoo.pk)


class ReadAd(Reading):
    """An ad in reach, open or not."""

    gives = wanted.WantedAd

    def read(self, player: PlayerContext) -> Ad:
        return ad_for(player.zoo, player.content, self.kwargs["ad_id"])


class QuoteAd(Reading):
    """The prices that your ad for such an animal may offer."""

    asks = wanted.AdWish
    gives = wanted.AdPrices

    def read(self, player: PlayerContext) -> Prices:
        want = Want(self.kwargs["species"], **self.asked)
        require_possible(player.estate, player.content, want)
        return prices_for(references(player.content), want).within(player.gains)


class PostAd(Action):
    """Ask for an animal. The price is held in escrow until the ad is filled or closes."""

    takes = wanted.NewAd
    gives = wanted.WantedAd

    @staticmethod
    def operation(
        zoo_id: int,
        species: str,
        price: int,
        coat: str | None,
        stars: int | None,
        first_hand: bool,
        mate_id: int | None,
    ) -> Ad:
        least_stars = ANY_STARS if stars is None else stars
        want = Want(species, coat or ANY_COAT, least_stars, first_hand, mate_id)
        return ads_of(zoo_id).get(pk=ads.post_ad(zoo_id, want, price).id)


class FillAd(Action):
    """Sell an animal that is at hand to an ad that wants it."""

    operation = ads.fill_ad
    takes = wanted.AnimalOffered
    gives = wanted.FilledAd


class CancelAd(Action):
    """Close your ad, and get its price back."""

    gives = wanted.WantedAd

    @staticmethod
    def operation(zoo_id: int, ad_id: int) -> Ad:
        return ads_of(zoo_id).get(pk=ads.cancel_ad(zoo_id, ad_id).id)
