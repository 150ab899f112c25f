"""Wanted ads as one zoo sees them, for pages and the API alike."""

from typing import NamedTuple

from django.db.models import Count, Exists, Q, QuerySet, Sum

from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.rules.refusals import NotFound, Refusal
from apps.core.tracking import Tracker, state_from
from apps.trade.models import Ad
from apps.trade.models.ads import HOLDS_ESCROW
from apps.trade.queries.gains import gains_of, require_fair_price
from apps.trade.queries.reach import are_players, require_reach, within_reach
from apps.trade.rules import ads
from apps.trade.rules.ads import AdState, AdStatus, Want
from apps.trade.rules.messages import LotRefusal
from apps.trade.rules.prices import References
from apps.world.models import World
from apps.zoo.models import Zoo
from apps.zoo.rules.state import AnimalState, Estate


class Held(NamedTuple):
    """How many of a zoo's ads hold money, and how much."""

    ads: int
    coins: int


def ad_state(ad: Ad) -> AdState:
    return state_from(ad, AdState)


def open_ads(tick: int) -> QuerySet[Ad]:
    return Ad.objects.filter(HOLDS_ESCROW, ends_at__gt=tick, zoo__set_aside=False)


def ads_in_reach(zoo: Zoo, content: Catalogue, tick: int) -> QuerySet[Ad]:
    """Other zoos' open ads, the best paid first."""
    found = open_ads(tick).filter(within_reach(zoo, content, "zoo")).exclude(zoo=zoo)
    return found.select_related("zoo__site").order_by("-price", "pk")


def fillable_first(found: QuerySet[Ad], estate: Estate, content: Catalogue) -> QuerySet[Ad]:
    kept = found.filter(species__in={animal.species for animal in estate.animals})
    ids = [ad.id for ad in Tracker(Ad, AdState).load(kept) if ads.animals_for(estate, content, ad)]
    if not ids:
        return found
    return found.alias(fillable=Q(pk__in=ids)).order_by("-fillable", "-price", "pk")


def best_ad_for(zoo: Zoo, content: Catalogue, tick: int, animal: AnimalState) -> AdState | None:
    """Whether or not the animal is at hand yet."""
    found = ads_in_reach(zoo, content, tick).filter(
        species=animal.species, coat__in=[ads.ANY_COAT, animal.coat], stars__lte=animal.stars
    )
    return next((ad for ad in Tracker(Ad, AdState).load(found) if ads.takes(ad, animal)), None)


def ad_for(zoo: Zoo, content: Catalogue, ad_id: int) -> Ad:
    """Open or not."""
    ad = Ad.objects.select_related("zoo__site").filter(pk=ad_id).first()
    if ad is None or ad.zoo.set_aside:
        raise NotFound
    require_reach(zoo, content, ad.zoo)
    return ad


def ads_of(zoo_id: int) -> QuerySet[Ad]:
    """The open ones, then the rest; newest first in each."""
    own = Ad.objects.filter(zoo=zoo_id).select_related("zoo__site")
    return own.alias(held=HOLDS_ESCROW).order_by("-held", "-pk")


def held_by_ads(zoo_id: int) -> Held:
    held = Ad.objects.filter(HOLDS_ESCROW, zoo=zoo_id)
    return Held(**held.aggregate(ads=Count("pk"), coins=Sum("price", default=0)))


def zoos_with_ads_due(tick: int) -> list[int]:
    return sorted(set(_zoo_of_each_ad_due(tick)))


@prepared
def _zoo_of_each_ad_due(tick: int) -> QuerySet[Ad, int]:
    market_is_open = Exists(World.objects.filter(frozen_at=None))
    due = Ad.objects.filter(HOLDS_ESCROW, market_is_open, ends_at__lte=tick, zoo__set_aside=False)
    return due.values_list("zoo", flat=True)


def status_at(ad: Ad, tick: int) -> AdStatus:
    ran_out = ad.status == AdStatus.OPEN and tick >= ad.ends_at
    return AdStatus.EXPIRED if ran_out else AdStatus(ad.status)


def require_fair_ad(zoo: Zoo, references: References, want: Want, price: int, tick: int) -> None:
    if are_players(zoo):
        gains = gains_of(zoo.pk, references.content, tick)
        if price < (least := ads.prices_for(references, want).within(gains).least):
            raise Refusal(LotRefusal.BUYER_GAINS_TOO_MUCH, least_coins=least)


def require_fair_filling(
    seller: Zoo, poster: Zoo, references: References, plan: ads.Filling, tick: int
) -> None:
    """By the animal given, which may be worth far more than the plainest that the ad takes."""
    reference = references.of_animal(plan.animal)
    require_fair_price(seller, poster, plan.ad.price, reference, references.content, tick)
