"""Posting, filling and closing wanted ads. The lock on its poster guards an ad."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from apps.core.pruning import surplus
from apps.core.rules.batches import batches_of
from apps.core.rules.refusals import NotFound
from apps.core.tracking import Tracker
from apps.trade.models import Ad
from apps.trade.models.ads import HOLDS_ESCROW
from apps.trade.operations.deliveries import fetch_won_lots
from apps.trade.operations.freeze import require_open_market
from apps.trade.operations.settlement import record_sale
from apps.trade.queries.ads import held_by_ads, require_fair_ad, require_fair_filling
from apps.trade.queries.prices import references
from apps.trade.queries.reach import require_reach
from apps.trade.rules import ads
from apps.trade.rules.ads import AdState, AdStatus, Filling, Want
from apps.zoo.operations.store import Editing, acting, editing
from apps.zoo.queries import zoos_on_the_map

CLOSED_ADS_KEPT = 20
_ROWS_A_QUERY = 10_000


def post_ad(zoo_id: int, want: Want, price: int) -> AdState:
    require_open_market()
    with acting(zoo_id) as (estate, edit):
        prices, count = references(edit.content), held_by_ads(zoo_id).ads
        plan = ads.plan_posting(estate, prices, want, price, count, edit.tick)
        [zoo] = zoos_on_the_map(zoo_id)
        require_fair_ad(zoo, prices, want, price, edit.tick)
        ad = plan.apply(estate)
        Tracker(Ad, AdState).write([ad])
        return ad


def cancel_ad(zoo_id: int, ad_id: int) -> AdState:
    """A frozen market allows it: it only gives money back."""
    with acting(zoo_id) as (estate, _), _editing_ad(ad_id) as ad:
        return ads.plan_cancellation(estate, ad).apply(estate)


def fill_ad(zoo_id: int, ad_id: int, animal_id: int) -> Filling:
    require_open_market()
    posted = Ad.objects.filter(pk=ad_id, zoo__set_aside=False)
    if (poster_id := posted.values_list("zoo", flat=True).first()) is None:
        raise NotFound
    with acting(zoo_id, poster_id) as (estate, edit), _editing_ad(ad_id) as ad:
        seller, poster = zoos_on_the_map(zoo_id, poster_id)
        require_reach(seller, edit.content, poster)
        plan = ads.plan_filling(estate, edit.content, ad, animal_id, edit.tick)
        ads.require_welcome(edit.estates[poster_id])
        prices = references(edit.content)
        require_fair_filling(seller, poster, prices, plan, edit.tick)
        animal = plan.apply(estate, edit.estates[poster_id])
        record_sale(animal, seller, poster, ad.price, prices.of_animal(animal), edit.tick)
        fetch_won_lots(edit, poster)
        return plan


def expire_ads(zoo_ids: Sequence[int], tick: int) -> None:
    """Safe to run twice, or beside a fill: each ad is read afresh under its poster's lock."""
    with editing(*zoo_ids, tick=tick, pedigrees=False) as edit:
        tracker = Tracker(Ad, AdState)
        held = Ad.objects.filter(HOLDS_ESCROW, zoo__in=zoo_ids).order_by("pk")
        due = tracker.load(held.filter(ends_at__lte=tick))
        for ad in due:
            ads.expire(edit.estates[ad.zoo_id], ad)
        tracker.write(due)


def cancel_every_ad(edit: Editing, zoo_id: int) -> None:
    """Under the zoo's lock."""
    tracker = Tracker(Ad, AdState)
    held = tracker.load(Ad.objects.filter(HOLDS_ESCROW, zoo=zoo_id).order_by("pk"))
    for ad in held:
        ads.close(edit.estates[zoo_id], ad, AdStatus.CANCELLED)
    tracker.write(held)


def forget_closed_ads(zoo_ids: Sequence[int]) -> None:
    closed = Ad.objects.filter(~HOLDS_ESCROW, zoo__in=zoo_ids)
    for ids in batches_of(_ROWS_A_QUERY, surplus(closed, "zoo", kept=CLOSED_ADS_KEPT)):
        Ad.objects.filter(pk__in=ids).delete()


@contextmanager
def _editing_ad(ad_id: int) -> Iterator[AdState]:
    tracker = Tracker(Ad, AdState)
    if not (found := tracker.load_matching(["id"], id=[ad_id])):
        raise NotFound
    yield found[0]
    tracker.write(found)
