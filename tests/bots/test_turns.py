"""Bots in a stored world."""

import pytest
from django.db.models import F

from apps.bots import operations, queries
from apps.bots.models import Bot
from apps.bots.rules import deciding
from apps.bots.rules.moves import MoveKind
from apps.content.queries import live_content
from apps.game.models import Incident
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.simulation.head_start import give_head_start
from apps.trade.models import Bid, Lot
from apps.trade.operations import buying, selling
from apps.trade.queries.prices import references
from apps.trade.rules.lots import Terms
from apps.world.models import Site
from apps.world.queries import the_world
from apps.zoo.models import LedgerLine
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.bots import idle_bot
from tests.support.content import fixed_tables
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import bring_home, expire_at, lines, purses, put_up, skip_to, stored
from tests.support.state import undone


@pytest.fixture(autouse=True)
def _clean_audit(db):
    yield
    assert audit() == []


def look(zoo):
    return queries.full_look(
        Bot.objects.get(zoo=zoo), estate_of(zoo.pk), references(live_content()), the_world()
    )


def wake(zoo):
    Bot.objects.filter(zoo=zoo).update(next_turn=0)
    run_tick()


def eager_bot(near):
    """It has a running zoo, money, and no duck."""
    bot = idle_bot(near, "breeder")
    place_starters(bot)
    actions.grant(bot.pk, 10_000)
    return bot


def test_every_move_is_a_players_operation(world):
    assert operations.OPERATIONS.keys() == set(MoveKind)
    apps = {operation.__module__.split(".")[1] for operation in operations.OPERATIONS.values()}
    assert apps == {"cities", "conservation", "contracts", "prestige", "trade", "zoo"}


def test_a_new_bot_sets_up_at_once_with_its_own_money_and_later_turns_are_spread(world):
    bots = [found_bot_zoo(live_content()) for _ in range(4)]
    run_tick()
    assert [len(estate_of(bot.pk).placed) for bot in bots] == [2] * 4
    assert list(Bot.objects.order_by("pk").values_list("next_turn", flat=True)) == [23, 22, 21, 20]
    assert operations.take_turn(bots[0], references(live_content()), the_world()) is None
    run_ticks(20)
    assert lines("BOUGHT_FROM_LAB") == [bot.pk for bot in bots[2:]]
    assert [line.amount for line in LedgerLine.objects.filter(code="LAB_PURCHASE")] == [-150] * 2


def test_it_sees_no_secret_maximum_no_reserve_and_nothing_in_the_fog(zoo, stranger):
    bot = idle_bot(zoo)
    theirs, own = put_up(zoo, reserve=240), put_up(bot)

    def seen_after(maximum):
        with undone():
            for lot in theirs, own:
                buying.place_bid(stranger.pk, lot.id, maximum)
            Lot.objects.filter(pk=theirs.id).update(reserve=maximum + 10)
            Lot.objects.filter(pk=own.id).update(ends_at=0)
            return look(bot).notices

    Site.objects.filter(pk=stranger.site_id).update(x=bot.site.x, y=bot.site.y + 1)
    notices = seen_after(50)
    assert len(notices) == 1
    assert seen_after(200) == notices
    Site.objects.filter(pk=zoo.site_id).update(x=bot.site.x + 400, y=bot.site.y + 400)
    assert look(bot).notices == []


def test_the_nearest_bots_look_at_a_new_lot_within_two_ticks(db):
    set_up(1, fixed_tables(bot_tuning={"default": {"attentive_bots": 1}}))
    zoo = new_zoo("owner")
    far, near = eager_bot(zoo), eager_bot(zoo)
    for bot, km in (far, 90), (near, 30):
        Site.objects.filter(pk=bot.site_id).update(x=zoo.site.x + km, y=zoo.site.y)
    lot = put_up(zoo, species="duck")
    run_ticks(2)
    assert [bid.zoo for bid in Bid.objects.all()] == [stored(lot).leader] == [near]


def test_a_new_bot_opens_a_lot_that_accepts_by_itself(db):
    set_up(1, fixed_tables(bot_tuning={"default": {"opening_lots": 3}}))
    zoo = new_zoo("owner")
    lot = Lot.objects.get(seller=idle_bot(zoo))
    buying.place_bid(zoo.pk, lot.id, lot.opening_price)
    expire_at(240)
    assert (stored(lot).status, lines("LOT_WON")) == ("sold", [zoo.pk])


def test_turns_grow_rarer_with_research(world):
    bot = found_bot_zoo(live_content())
    give_head_start(bot.pk, live_content(), level=3, purse=0)
    run_tick()
    assert Bot.objects.get().next_turn == 3 * 24 - bot.zoo.serial


def test_a_tick_gives_only_so_many_turns_and_the_longest_wait_goes_first(db):
    set_up(1, fixed_tables(bot_tuning={"default": {"turns_a_tick": 2}}))
    bots = [found_bot_zoo(live_content()) for _ in range(3)]
    Bot.objects.filter(pk=bots[2].pk).update(next_turn=0)
    run_tick()
    assert [len(estate_of(bot.pk).placed) for bot in bots] == [2, 0, 2]
    run_tick()
    assert len(estate_of(bots[1].pk).placed) == 2


def test_with_few_looks_to_give_each_of_the_lots_that_close_soonest_gets_one(db):
    set_up(1, fixed_tables(bot_tuning={"default": {"turns_a_tick": 2}}))
    sellers = [new_zoo(name) for name in ("ann", "bob", "cyd")]
    for _ in range(3):
        idle_bot(sellers[0])
    Site.objects.filter(kind="zoo").update(x=F("pk"), y=0)
    lots = [put_up(zoo, ticks=ticks) for zoo, ticks in zip(sellers, (240, 20, 20), strict=True)]
    skip_to(1)
    shown = queries.looks_due(live_content(), 2)
    assert [each.id for _, seen in shown for each in seen] == [lot.id for lot in lots[1:]]


def test_what_a_lab_or_a_zoo_has_just_sold_goes_back_to_a_bot_only_at_a_loss(zoo, stranger):
    place_starters(zoo)
    place_starters(stranger)
    bot = eager_bot(zoo)

    def from_a_lab():
        return buy_from_lab(zoo).animal_id

    def from_a_zoo(seller, buyer=zoo):
        lot = put_up(seller, 30, "duck", buy_now=30)
        return buying.buy_now(buyer.pk, lot.id).animal_id

    def through_a_friend():
        bring_home(duck := from_a_zoo(bot, stranger))
        lot = selling.list_animal(stranger.pk, duck, Terms(90, buy_now=90))
        return buying.buy_now(zoo.pk, lot.id).animal_id

    Site.objects.filter(pk=stranger.site_id).update(x=zoo.site.x, y=zoo.site.y + 1)
    buys = from_a_lab, lambda: from_a_zoo(bot), lambda: from_a_zoo(stranger), through_a_friend
    for buy, most_paid in zip(buys, [150, 30, 30, 30], strict=True):
        with undone():
            bring_home(duck := buy())
            # The longest lot, looked at on its last day, is the seller's best hope.
            skip_to(10)
            lot = selling.list_animal(zoo.pk, duck, Terms(26, 1440))
            skip_to(1445)
            wake(bot)
            assert 26 <= stored(lot).leader_max <= min(most_paid, 99)


def test_a_ruined_bot_is_replaced(zoo):
    bot = idle_bot(zoo)
    for animal in estate_of(bot.pk).animals:
        selling.sell_to_lab(bot.pk, animal.id)
    actions.grant(bot.pk, -650)
    Site.objects.filter(pk=bot.site_id).update(name="Ruins")
    wake(bot)
    assert (purses(bot), len(estate_of(bot.pk).animals)) == ([600], 2)
    assert Site.objects.get(pk=bot.site_id).name != "Ruins"
    run_tick()
    assert len(estate_of(bot.pk).placed) == 2


def test_a_bot_with_nothing_to_do_never_goes_on_holiday(db, monkeypatch):
    set_up(1, fixed_tables(care_tuning={"default": {"absence_ticks": 6}}))
    monkeypatch.setattr(deciding, "moves", lambda _: iter(()))
    zoo = new_zoo("absent")
    found_bot_zoo(live_content())
    run_ticks(20)
    assert lines("HOLIDAY_STARTED") == [zoo.pk]


def test_a_bot_that_crashes_is_set_aside_and_the_others_play(world):
    broken, sound = (found_bot_zoo(live_content()) for _ in range(2))
    Bot.objects.filter(pk=broken.pk).update(strategy="gone")
    run_tick()
    assert list(Incident.objects.values_list("model", "row_id")) == [("bots.bot", broken.pk)]
    assert len(estate_of(sound.pk).placed) == 2
