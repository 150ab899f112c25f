from functools import partial

import pytest

from apps.core.rules.refusals import Refusal
from apps.game.operations.founding import found_zoo
from apps.game.queries.audit import audit
from apps.trade.models import Ad, Delivery, Sale
from apps.trade.operations.ads import cancel_ad, expire_ads, fill_ad
from apps.zoo.queries import estate_of
from tests.support.ads import ask_for, status_of
from tests.support.market import purses, skip_to
from tests.support.races import race, tally

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def filling(zoo, ad):
    return partial(fill_ad, zoo.pk, ad.id, estate_of(zoo.pk).animals[0].id)


def test_of_two_zoos_filling_one_ad_one_is_paid(zoo, stranger):
    ad, rival = ask_for(zoo), found_zoo(None, "Rival", zoo.site.spot)
    assert tally(race(filling(stranger, ad), filling(rival, ad))) == {"done": 1, "AD_CLOSED": 1}
    assert (purses(zoo), sorted(purses(stranger, rival))) == ([500], [600, 695])
    assert (Sale.objects.count(), Delivery.objects.count(), audit()) == (1, 1, [])


@pytest.mark.parametrize("ending", ["cancelled", "expired"])
def test_a_fill_against_the_end_of_the_ad_goes_one_way(zoo, stranger, ending):
    ad = ask_for(zoo)
    # As during the ad's last tick, which players see only once it is over.
    skip_to(ad.ends_at - 1)
    ends = {
        "cancelled": partial(cancel_ad, zoo.pk, ad.id),
        "expired": partial(expire_ads, [zoo.pk], ad.ends_at),
    }
    fill, _ = race(filling(stranger, ad), ends[ending])
    outcome = status_of(ad), purses(zoo, stranger), Sale.objects.count()
    if isinstance(fill, Refusal):
        assert (fill.code, outcome) == ("AD_CLOSED", (ending, [600, 600], 0))
    else:
        assert outcome == ("filled", [500, 695], 1)
    assert audit() == []


def test_ads_posted_at_once_keep_to_the_limit(zoo):
    assert tally(race(*[partial(ask_for, zoo)] * 5)) == {"done": 3, "TOO_MANY_ADS": 2}
    assert (Ad.objects.count(), purses(zoo), audit()) == (3, [300], [])
