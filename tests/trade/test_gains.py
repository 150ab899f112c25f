"""The limit on gains between players.

The allowance is 2,000 and a week is 10,080 ticks. A zebra's reference is 2,500, and labs pay 1,250.
"""

import io
import json
import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal, attempt
from apps.game.operations.account_deletion import erase_account
from apps.game.operations.founding import found_zoo
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.saves.importing import import_save
from apps.saves.reading import read_save
from apps.stats.models import TrendReading
from apps.trade.models import Lot, Sale
from apps.trade.operations.ads import fill_ad
from apps.trade.operations.buying import buy_now, place_bid
from apps.trade.operations.selling import accept_bid, list_animal
from apps.trade.queries.gains import gains_of
from apps.trade.rules.lots import Terms
from apps.world.models import Site
from apps.world.queries import current_tick
from apps.zoo.models import Animal, LedgerLine, Zoo
from tests.support.ads import ask_for, supply
from tests.support.api import Caller, failure
from tests.support.game import give_animal, new_zoo, place_starters, run_ticks
from tests.support.market import (
    bring_home,
    expire_at,
    lines,
    make_a_trader,
    purses,
    put_up,
    skip_to,
    stored,
)
from tests.support.pages import post, question_on, send, text_of, told
from tests.support.saves import exported

WEEK = 10_080


@pytest.fixture(autouse=True)
def _traders(zoo, stranger):
    make_a_trader(zoo)
    make_a_trader(stranger)
    yield
    assert audit() == []


def left(zoo):
    return gains_of(zoo.pk, live_content(), current_tick()).left


def refused(*call):
    refusal = attempt(*call)
    return refusal.code, *refusal.params.values()


def sell(seller, buyer, price, species="zebra"):
    lot = buy_now(buyer.pk, put_up(seller, price, species, buy_now=price).id)
    bring_home(lot.animal_id)
    # The reception is full, and the truck is needed again.
    Animal.objects.filter(pk=lot.animal_id).update(state="reception", ready=True)
    return lot


def neighbour(zoo, of):
    Site.objects.filter(pk=zoo.site_id).update(x=of.site.x + 30, y=of.site.y)
    make_a_trader(zoo)
    return zoo


def test_two_trades_no_longer_move_386_500_into_a_new_account(zoo, stranger):
    """It bought an elephant 186,500 under its reference of 400,000, and sold it 200,000 over."""
    place_starters(stranger)
    run_ticks(30)
    earned = Zoo.objects.get(pk=stranger.pk).coins - 1_000_600 + spent_by(stranger)
    assert earned > 0
    for each in zoo, stranger:
        make_a_trader(each, coins=0)
    most = earned + 2000

    lot = put_up(zoo, 213_500, "elephant", buy_now=213_500)
    reference = lot.reference
    assert refused(buy_now, stranger.pk, lot.id) == ("BUYER_GAINS_TOO_MUCH", reference - most)
    elephant = sell(zoo, stranger, reference - most, "elephant").animal_id
    back = list_animal(stranger.pk, elephant, Terms(600_000, buy_now=600_000))
    assert refused(buy_now, zoo.pk, back.id) == ("SELLER_GAINS_TOO_MUCH", reference)


def spent_by(zoo):
    running = LedgerLine.objects.filter(zoo=zoo, currency="coins", amount__lt=0)
    return -sum(running.values_list("amount", flat=True))


def test_gains_add_up_and_neither_a_loss_nor_a_sale_makes_room(zoo, stranger):
    sell(zoo, stranger, 4000)
    assert (left(zoo), left(stranger)) == (500, 2000)
    sell(zoo, stranger, 1500)
    assert (left(zoo), left(stranger)) == (500, 1000)
    sell(stranger, zoo, 2000)
    sell(zoo, stranger, 2500)
    assert (left(zoo), left(stranger)) == (0, 1000)


def read_totals(zoo, *readings):
    """Each is a tick, the zoo's clock then, and its takings so far."""
    figures = dict.fromkeys(("sales", "visitors", "attractiveness", "reproduction_score"), 0)
    TrendReading.objects.bulk_create(
        TrendReading(zoo=zoo, span=14, slot=n, tick=tick, clock=clock, takings=takings, **figures)
        for n, (tick, clock, takings) in enumerate(readings)
    )


def earned_at(zoo, tick):
    return gains_of(zoo.pk, live_content(), tick).earned


@pytest.mark.storage
def test_takings_cover_the_whole_week_wherever_it_starts_between_readings(zoo):
    """The zoo takes 7 a tick, and its oldest totals were read every 336 ticks."""
    read_totals(zoo, *((tick, tick, 7 * tick) for tick in range(336, 60 * 336, 336)))
    for now in 20_160, 20_161, 20_300, 20_495:
        Zoo.objects.filter(pk=zoo.pk).update(takings_total=7 * now)
        assert earned_at(zoo, now) == 7 * WEEK


@pytest.mark.storage
def test_a_holiday_brings_no_older_takings_into_the_week(zoo):
    """The zoo takes 10 a tick. A holiday of 5,000 ticks lies somewhere between its readings."""
    read_totals(zoo, (100, 100, 1000), (5436, 436, 4360))
    Zoo.objects.filter(pk=zoo.pk).update(takings_total=5000)
    assert [earned_at(zoo, WEEK + start) for start in (400, 3000)] == [640 + 360, 640]


def test_gains_and_takings_both_leave_the_window(zoo, stranger):
    Zoo.objects.filter(pk=zoo.pk).update(takings_total=900)
    read_totals(zoo, (5, 5, 100), (50, 50, 550))
    skip_to(20)
    sell(zoo, stranger, 4000)
    found = []
    for tick in WEEK, WEEK + 5, WEEK + 19, WEEK + 20, WEEK + 51:
        skip_to(tick)
        found.append(left(zoo) - 2000)
    assert found == [900 - 1500, 800 - 1500, 660 - 1500, 650, 0]


def test_starting_over_or_importing_a_save_forgets_takings_but_no_gain(zoo, stranger):
    sell(zoo, stranger, 4000)
    Zoo.objects.filter(pk=zoo.pk).update(takings_total=900)
    assert left(zoo) == 1400
    file = io.BytesIO(json.dumps(exported("owner")).encode())
    import_save(zoo.pk, read_save(file, live_content())[0])
    assert left(zoo) == 500
    Zoo.objects.filter(pk=zoo.pk).update(takings_total=900)
    start_over(zoo.pk)
    assert left(zoo) == 500


def test_standing_bids_hold_their_room_and_lift_the_next_price(zoo, stranger):
    first, second = put_up(zoo, 1300, "zebra"), put_up(zoo, 1300, "zebra")
    assert place_bid(stranger.pk, first.id, 2500).price == 1300
    assert refused(place_bid, stranger.pk, second.id, 1699) == ("BUYER_GAINS_TOO_MUCH", 1700)
    assert place_bid(stranger.pk, second.id, 2500).price == 1700
    assert place_bid(stranger.pk, first.id, 3000).price == 1300
    expire_at(20)
    expire_at(740)
    assert (sorted(Sale.objects.values_list("price", flat=True)), left(stranger)) == (
        [1300, 1700],
        0,
    )


def test_a_price_that_a_bot_pushes_up_is_cut_at_the_close(zoo, stranger, owner):
    bot = neighbour(found_zoo(None, "Bot"), zoo)
    lots = [put_up(zoo, 2500, "zebra") for _ in range(2)]
    assert refused(place_bid, stranger.pk, lots[0].id, 4501) == ("SELLER_GAINS_TOO_MUCH", 4500)
    for bidder, amount in (stranger, 4500), (bot, 4000):
        for lot in lots:
            place_bid(bidder.pk, lot.id, amount)
    expire_at(20)
    assert accept_bid(zoo.pk, lots[0].id).price == 4200

    url = f"/lots/{lots[1].id}/accept/"
    question = question_on(owner.get(send(owner, url).url))
    assert "$2,800" in question
    assert "The limit on gains" in question
    assert told(post(owner, url)) == "Sold for $2,800."
    assert (lines("PRICE_LIMITED"), left(zoo)) == ([zoo.pk, stranger.pk], 0)


@pytest.mark.parametrize(
    ("opening", "maximum", "outcome"),
    [
        (7000, 12_500, ("sold", 10_500)),
        (7000, 8000, ("refused", 7000)),
        (20_000, 20_000, ("refused", 20_000)),
    ],
)
def test_a_bid_made_before_the_limit_existed_settles(
    zoo, stranger, monkeypatch, opening, maximum, outcome
):
    """A camel's reference is 12,500."""
    lot, before = put_up(zoo, opening, "camel"), purses(stranger)
    with monkeypatch.context() as earlier:
        earlier.setattr("apps.trade.operations.buying.fair_prices", lambda *_, **__: None)
        place_bid(stranger.pk, lot.id, maximum)
    expire_at(20)
    if outcome[0] == "refused":
        assert "GAINS_TOO_MUCH" in attempt(accept_bid, zoo.pk, lot.id).code
    expire_at(740)
    assert (stored(lot).status, stored(lot).price, stored(lot).escrow) == (*outcome, 0)
    if outcome[0] == "refused":
        assert (purses(stranger), lines("SALE_OVER_LIMIT")) == (before, [zoo.pk, stranger.pk])


def test_trade_with_a_bot_has_no_limit_and_asks_nothing_of_ties_or_gains(zoo):
    bot = neighbour(found_zoo(None, "Bot"), zoo)
    with CaptureQueriesContext(connection) as queries:
        sell(zoo, bot, 12_500)
        sell(bot, zoo, 7000, "camel")
    assert not [q for q in queries if "social_" in q["sql"] or "trendreading" in q["sql"]]
    assert left(zoo) == 2000


def test_a_gain_still_counts_once_a_bot_has_the_other_zoo(zoo, stranger):
    sell(zoo, stranger, 4000)
    erase_account(stranger.owner)
    assert left(zoo) == 500


def test_ads_and_lots_share_one_limit(zoo, stranger):
    place_bid(stranger.pk, put_up(zoo, 3500, "zebra").id, 3500)
    assert refused(supply, zoo, ask_for(stranger, 3501, "zebra")) == ("SELLER_GAINS_TOO_MUCH", 3500)
    supply(zoo, ask_for(stranger, 3500, "zebra"))
    assert left(zoo) == 0


def test_the_screens_give_the_limit_before_a_listing_and_a_bid(zoo, stranger, owner):
    sell(zoo, stranger, 4000)
    listing = text_of(owner.get(f"/animals/{give_animal(zoo, 'zebra').id}/auction/"))
    assert "You may still gain $500 from players" in listing
    assert "a player may pay you at most $3,000" in listing

    lot = put_up(stranger, 1300, "zebra")
    page = text_of(owner.get(f"/lots/{lot.id}/"))
    assert "From $2,000 to $4,500." in page
    assert "you would pay at least $2,000" in page
    assert "The highest price allowed is $4,500" in told(
        post(owner, f"/lots/{lot.id}/bid/", amount=5000)
    )

    api = Caller(zoo.owner)
    quote = api.read(f"lots/{lot.id}/")["quote"]
    assert (quote["least_bid"], quote["most_bid"], quote["refusal"]) == (2000, 4500, None)
    assert failure(api.post(f"lots/{lot.id}/bids/", {"amount": 1999})) == (
        409,
        "BUYER_GAINS_TOO_MUCH",
    )
    api.do(f"lots/{lot.id}/bids/", amount=2400)
    assert api.read("market/")["gains"] == {
        **{"limit": 2000, "allowance": 2000, "earned": 0},
        **{"gained": 1500, "pending": 500, "left": 0, "window_ticks": WEEK},
    }


def test_a_bidder_learns_nothing_of_takings_that_do_not_bind(zoo, stranger):
    lot, api, answers = put_up(zoo, 2500, "zebra"), Caller(stranger.owner), []
    for takings in 10_000, 777_777:
        Zoo.objects.filter(pk=zoo.pk).update(takings_total=takings)
        too_high = api.post(f"lots/{lot.id}/bids/", {"amount": 10**7})
        answers.append((api.read(f"lots/{lot.id}/"), too_high.json()))
    assert answers[0] == answers[1]


@pytest.mark.parametrize("seed", [1, 2])
def test_no_sequence_of_trades_passes_the_limit(zoo, stranger, seed):
    rng, players = random.Random(seed), [zoo, stranger, neighbour(new_zoo("third"), zoo)]
    everyone = [*players, neighbour(found_zoo(None, "Bot"), stranger)]

    def price():
        return rng.randint(1300, 4400)

    def live_lot():
        live = Lot.objects.filter(status__in=["open", "deciding"]).order_by("pk")
        return rng.choice([*live.values_list("pk", flat=True)] or [0])

    def fill(actor):
        ad = ask_for(rng.choice(everyone), price(), "zebra")
        fill_ad(actor.pk, ad.id, give_animal(actor, "zebra").id)

    moves = [
        lambda actor: put_up(actor, rng.randint(1300, 3000), "zebra", reserve=price()),
        lambda actor: put_up(actor, rng.randint(1300, 2600), "zebra"),
        lambda actor: sell(actor, rng.choice(everyone), price()),
        *[lambda actor: place_bid(actor.pk, live_lot(), price())] * 5,
        lambda actor: accept_bid(actor.pk, live_lot()),
        lambda actor: expire_at(current_tick() + rng.choice([3, 20, 800, 3000])),
        fill,
    ]
    outcomes = [attempt(rng.choice(moves), rng.choice(everyone)) for _ in range(110)]
    for _ in range(2):
        expire_at(current_tick() + 800)

    ids = {player.pk for player in players}
    sales = list(Sale.objects.filter(seller__in=ids, buyer__in=ids))
    gains = [
        (s.seller_id if s.price > 2500 else s.buyer_id, s.tick, abs(s.price - 2500)) for s in sales
    ]
    weeks = [
        sum(gain for who, tick, gain in gains if who == gainer and end - WEEK < tick <= end)
        for gainer, end, _ in gains
    ]
    assert 1000 < max(weeks) <= 2000
    assert any("GAINS" in each.code for each in outcomes if isinstance(each, Refusal))
    assert not Lot.objects.filter(escrow__gt=0).exists()
