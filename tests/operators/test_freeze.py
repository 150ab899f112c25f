"""A frozen market. Babies for sale are in tests/trade/test_newborns.py."""

from apps.bots.models import Bot
from apps.core.rules.refusals import attempt
from apps.game.models import Incident
from apps.game.operations.setup import set_up
from apps.game.queries.audit import audit
from apps.trade.models import Lot, Sale
from apps.trade.operations import buying, selling
from tests.support.content import fixed_tables
from tests.support.game import new_zoo, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import expire_at, put_up, skip_to, stored
from tests.support.operators import run


def test_nothing_changes_hands_but_labs_stay_open_and_a_lot_can_be_withdrawn(zoo, stranger):
    closed = put_up(zoo)
    buying.place_bid(stranger.pk, closed.id, 40)
    expire_at(20)
    lot = put_up(stranger, buy_now=90)
    run("freeze_market")

    for action, *arguments in [
        (buying.place_bid, zoo.pk, lot.id, 40),
        (buying.buy_now, zoo.pk, lot.id),
        (selling.accept_bid, zoo.pk, closed.id),
        (put_up, zoo),
    ]:
        assert attempt(action, *arguments).code == "MARKET_FROZEN"
    buy_from_lab(stranger)
    selling.withdraw_lot(stranger.pk, lot.id)
    assert (stored(lot).status, Sale.objects.count(), audit()) == ("withdrawn", 0, [])


def test_a_lot_keeps_its_bid_and_the_time_that_it_had_left(zoo, stranger):
    lot = put_up(zoo, reserve=40)
    buying.place_bid(stranger.pk, lot.id, 60)
    skip_to(18)
    run("freeze_market")
    run_ticks(5)
    run("reopen_market")
    run_ticks(1)
    assert (stored(lot).status, stored(lot).ends_at, stored(lot).leader) == ("open", 25, stranger)
    run_ticks(1)
    assert (Sale.objects.get().tick, audit()) == (25, [])


def test_newcomers_still_get_their_neighbours_and_bots_play_on(db):
    bots = {"neighbours": 2, "opening_lots": 1, "turn_ticks": 1}
    set_up(seed=1, starter=fixed_tables(bot_tuning={"default": bots}))
    run("freeze_market")
    new_zoo("newcomer")
    run_ticks(2)
    assert (Bot.objects.count(), Lot.objects.count(), Incident.objects.count()) == (2, 0, 0)
