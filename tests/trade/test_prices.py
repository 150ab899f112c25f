import pytest
from django.urls import reverse

from apps.content.queries import live_content
from apps.core.rules.refusals import attempt
from apps.game.operations.account_deletion import delete_account
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.trade.models import PriceDay, Sale
from apps.trade.operations import buying, selling
from apps.trade.operations.settlement import move_reference_prices
from apps.trade.queries import prices
from apps.trade.queries.prices import Suspicion
from apps.trade.rules import checks
from apps.trade.rules.lots import Terms
from apps.trade.rules.prices import References, next_factor
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.content import fixed_content
from tests.support.game import PASSWORD, give_animal, new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import bring_home, purses, put_up, skip_to
from tests.support.state import undone

CONTENT = fixed_content()


def wanted_by(bidders):
    return [(1, bidder) for bidder in range(2, 2 + bidders)]


def unsold_by(sellers):
    return [(seller, None) for seller in range(1, 1 + sellers)]


@pytest.mark.parametrize(
    ("before", "interest", "after"),
    [
        (1, wanted_by(4), 1.05),  # 5 % of the way to √4
        (1, wanted_by(100), 1.05),  # The bound is 2.
        (1, unsold_by(4), 0.98),  # The bound is 0.6.
        (1, [*unsold_by(4), (1, 5), (1, 6), (1, 7), (1, 8)], 1),
        (1.4, wanted_by(2), 1.38),  # Too few traders to say.
        (0.8, [], 0.81),
    ],
)
def test_a_reference_follows_supply_and_demand_within_bounds(before, interest, after):
    assert next_factor(CONTENT, before, interest) == after


def test_bounds_published_since_apply_at_once():
    references = References(CONTENT, {"rabbit": 9, "duck": 0.1})
    assert [references.of(species) for species in ("rabbit", "duck", "fox")] == [100, 30, 400]


@pytest.mark.parametrize("market", [[], wanted_by(2), wanted_by(3), unsold_by(2), unsold_by(5)])
@pytest.mark.parametrize("dealings", [[(98, 99)], [(98, 99), (99, 98)] * 50])
def test_two_accounts_trading_with_each_other_do_not_move_a_reference(market, dealings):
    assert next_factor(CONTENT, 1.2, market + dealings) == next_factor(CONTENT, 1.2, market)


@pytest.mark.parametrize(("lowest", "faults"), [(0.51, []), (0.5, ["lowest_factor"])])
def test_a_reference_that_could_fall_to_a_labs_price_cannot_be_published(lowest, faults):
    content = fixed_content(auction_tuning={"default": {"lowest_factor": lowest}})
    assert [problem.field for problem in checks.references_stay_above_labs(content)] == faults


def test_the_tick_moves_references_once_a_day_and_new_lots_follow(zoo):
    lot = put_up(zoo, ticks=240)
    for number in range(4):
        buying.place_bid(new_zoo(f"bidder{number}").pk, lot.id, 50 + 20 * number)
    skip_to(22)
    run_ticks(3)
    move_reference_prices(live_content(), 24)
    skip_to(47)
    run_tick()
    assert prices.reference_history(live_content(), "rabbit", since=0) == [(24, 52), (48, 55)]
    assert prices.references(live_content()).of("duck") == 50
    assert put_up(Zoo.objects.last()).ceiling == 275
    # Its bids have left the window of demand.
    move_reference_prices(live_content(), 1488)
    assert PriceDay.objects.get(tick=1488).factors["rabbit"] == 1.0926


def test_the_cheapest_lot_still_loses_money_when_resold_to_a_lab(zoo, stranger):
    assert attempt(put_up, zoo, 25).code == "BAD_PRICE"
    lot = put_up(zoo, 26, buy_now=26)
    buying.buy_now(stranger.pk, lot.id)
    bring_home(lot.animal_id)
    selling.sell_to_lab(stranger.pk, lot.animal_id)
    assert purses(stranger) == [599]


def test_two_accounts_that_swap_a_rabbit_lose_money_move_no_price_and_are_seen(zoo, stranger):
    place_starters(zoo)
    place_starters(stranger)
    rabbit = give_animal(zoo, "rabbit")
    for seller, buyer in [(zoo, stranger), (stranger, zoo)] * 2:
        assert attempt(selling.list_animal, seller.pk, rabbit.id, Terms(251)).code == "BAD_PRICE"
        lot = selling.list_animal(seller.pk, rabbit.id, Terms(250, buy_now=250))
        buying.buy_now(buyer.pk, lot.id)
        bring_home(rabbit.id)
    assert purses(zoo, stranger) == [600 - 2 * 13] * 2
    move_reference_prices(live_content(), 24)
    assert prices.references(live_content()).of("rabbit") == 50
    assert prices.suspicious_pairs(live_content(), 24) == [
        Suspicion((zoo.pk, stranger.pk), sales=4, coins=1000, both_ways=True, worst_ratio=5)
    ]
    assert audit() == []


def test_suspicion_falls_on_odd_prices_round_trips_and_habits_between_players(zoo, stranger):
    animals = [give_animal(zoo, "duck").id for _ in range(5)]

    def suspected(*sales, now=0):
        with undone():
            for animal, price in sales:
                Sale.objects.create(
                    animal_id=animals[animal],
                    seller=zoo,
                    buyer=stranger,
                    price=price,
                    reference=90,
                    tick=0,
                    between_players=True,
                )
            return bool(prices.suspicious_pairs(live_content(), now))

    assert not suspected((0, 269), (1, 31), (2, 90), (3, 90))
    assert suspected((0, 270))
    assert suspected((0, 30))
    assert suspected((0, 90), (0, 90))
    assert suspected(*((animal, 90) for animal in range(5)))
    assert not suspected((0, 270), now=10_081)


def overpay(seller, buyer):
    lot = selling.list_animal(seller.pk, give_animal(seller, "rabbit").id, Terms(250, buy_now=250))
    buying.buy_now(buyer.pk, lot.id)


def test_whoever_gained_stays_suspected_when_the_other_account_is_deleted(
    zoo, stranger, admin_client
):
    overpay(zoo, stranger)
    delete_account(stranger.owner, PASSWORD)
    assert [pair.coins for pair in prices.suspicious_pairs(live_content(), 24)] == [250]
    page = admin_client.get(reverse("admin:trade_suspiciouspair_changelist")).text
    assert f"({zoo.owner})" in page
    assert "(deleted account)" in page

    delete_account(zoo.owner, PASSWORD)
    assert prices.suspicious_pairs(live_content(), 24) == []


def test_a_sale_to_a_bot_is_never_suspected(zoo, stranger):
    Zoo.objects.filter(pk=stranger.pk).update(owner=None)
    overpay(zoo, stranger)
    assert prices.suspicious_pairs(live_content(), 24) == []


def test_a_newcomer_to_a_world_of_hoarders_can_still_afford_a_pair(zoo):
    PriceDay.objects.create(tick=0, factors={"duck": 2, "rabbit": 2})
    place_starters(zoo)
    for x in 1, 2:
        bring_home(duck := buy_from_lab(zoo, "duck").animal_id)
        actions.place_animal(zoo.pk, duck, x, 2)
    assert (len(estate_of(zoo.pk).pairs), purses(zoo)) == (2, [600 - 2 * 150])
