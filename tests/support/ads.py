"""Wanted ads. A rabbit's reference is 50, labs pay 25 for it, and an ad lasts 100 ticks."""

from apps.trade.models import Ad
from apps.trade.operations.ads import expire_ads, fill_ad, post_ad
from apps.trade.queries.ads import zoos_with_ads_due
from apps.trade.rules.ads import Want
from tests.support.game import give_animal
from tests.support.market import skip_to


def ask_for(zoo, price=100, species="rabbit", **want):
    return post_ad(zoo.pk, Want(species, **want), price)


def supply(zoo, ad):
    """With an animal that is made for it."""
    return fill_ad(zoo.pk, ad.id, give_animal(zoo, ad.species).id).animal


def expire_ads_at(tick):
    skip_to(tick)
    expire_ads(zoos_with_ads_due(tick), tick)


def status_of(ad):
    return Ad.objects.get(pk=ad.id).status
