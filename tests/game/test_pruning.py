from copy import copy
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models import F, Sum
from django.utils import timezone

from apps.accounts.models import Receipt
from apps.content.queries import live_content
from apps.game.operations.phases import pruning
from apps.game.operations.phases.pruning import TICKS_BETWEEN_PRUNINGS
from apps.game.queries.audit import audit
from apps.objectives.queries import career_of
from apps.stats.queries.absences import tally_of
from apps.stats.queries.counts import species_ever_kept
from apps.trade.models import Bid, Lot, Sale
from apps.trade.operations.buying import buy_now
from apps.trade.operations.selling import list_animal, sell_to_lab, withdraw_lot
from apps.trade.queries.history import history_of
from apps.trade.rules.content import AuctionTuning
from apps.trade.rules.lots import Terms
from apps.zoo.models import Animal, JournalEntry, LedgerLine, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import add_to_journals
from apps.zoo.rules.messages import ZooEvent
from tests.support.game import give_animal, run_ticks
from tests.support.market import bring_home, put_up, skip_to

FORTNIGHT = 14 * 24


def prune(zoo, after):
    """Skip at least so many ticks, then run the one at which this zoo is pruned."""
    tick = after + (-zoo.serial - after) % TICKS_BETWEEN_PRUNINGS
    skip_to(tick - 1)
    Zoo.objects.update(last_tick=tick - 1, clock=tick - 1, seen_at=tick - 1)
    run_ticks(1)


def long_after():
    return live_content().one(AuctionTuning).history_ticks + 100


def grants(zoo):
    lines = LedgerLine.objects.filter(zoo=zoo, code="GRANT").order_by("pk")
    return list(lines.values_list("currency", "amount", "params"))


@pytest.fixture
def granted(zoo, settings):
    settings.KEPT_LINES = 10
    for coins in range(1, 21):
        actions.grant(zoo.pk, coins, 1)
    return zoo


def test_old_ledger_lines_become_one_for_each_reason_and_currency(granted):
    prune(granted, FORTNIGHT + 1)
    coins, points, *detailed = grants(granted)
    rolled = points[1]
    assert coins == ("coins", sum(range(1, coins_rolled(detailed) + 1)), {"rolled_up": True})
    assert rolled + sum(currency == "research" for currency, *_ in detailed) == 20
    # The starting purse is alone of its kind, and stays as it is.
    assert LedgerLine.objects.filter(zoo=granted).count() == 10 + 3
    assert audit() == []


def coins_rolled(detailed):
    return 20 - sum(currency == "coins" for currency, *_ in detailed)


def test_a_total_is_rolled_into_the_next(granted):
    prune(granted, FORTNIGHT + 1)
    for _ in range(20):
        actions.grant(granted.pk, 100)
    prune(granted, 4 * FORTNIGHT)
    assert LedgerLine.objects.filter(zoo=granted, code="GRANT", params__rolled_up=True).count() == 2
    assert sum(amount for currency, amount, _ in grants(granted) if currency == "coins") == 2210
    assert audit() == []


def test_the_days_that_the_accounts_page_shows_stay_in_detail(granted):
    prune(granted, 1)
    assert len(grants(granted)) == 40


def test_an_operator_may_keep_everything(granted, settings):
    settings.KEPT_LINES = 0
    prune(granted, long_after())
    assert len(grants(granted)) == 40


def test_a_journal_keeps_its_newest_entries_and_its_neighbours_wait(zoo, stranger, settings):
    settings.KEPT_LINES = 10
    for level in range(30):
        add_to_journals([zoo.pk, stranger.pk], 0, ZooEvent.UNLOCKED, level=level)
    prune(zoo, FORTNIGHT + 1)
    kept = JournalEntry.objects.filter(zoo=zoo)
    levels = [entry.params["level"] for entry in kept.filter(code="UNLOCKED")]
    assert (kept.count(), levels) == (10, list(range(29, 29 - len(levels), -1)))
    assert levels
    assert JournalEntry.objects.filter(zoo=stranger, code="UNLOCKED").count() == 30


@pytest.fixture
def traded(zoo, stranger):
    """An animal that the zoo sold to the stranger, who has it at reception."""
    lot = put_up(zoo, 40, buy_now=60)
    buy_now(stranger.pk, lot.id)
    bring_home(lot.animal_id)
    return lot.animal_id


def test_a_closed_lot_goes_with_its_bids_but_a_living_animal_keeps_its_history(zoo, traded):
    prune(zoo, 1)
    assert Lot.objects.count() == Bid.objects.count() == 1
    prune(zoo, long_after())
    assert Lot.objects.count() == Bid.objects.count() == 0
    assert (Sale.objects.get().animal_id, audit()) == (traded, [])


def test_forgetting_an_animal_takes_nothing_from_either_owners_career(zoo, stranger, traded):
    sell_to_lab(stranger.pk, traded)
    for each in (zoo, stranger):
        Animal.objects.filter(zoo=each).exclude(pk=traded).delete()

    def careers():
        return [
            (career.sales, career.purchases, career.species_kept, species_ever_kept(pk))
            for pk in (zoo.pk, stranger.pk)
            if (career := career_of(pk))
        ]

    prune(zoo, long_after())
    prune(stranger, long_after() + TICKS_BETWEEN_PRUNINGS)
    assert not Animal.objects.exists()
    assert not Sale.objects.exists()
    assert careers() == [(1, 0, {"rabbit"}, {"rabbit"}), (0, 1, {"rabbit"}, {"rabbit"})]
    assert tally_of(stranger.pk).sales == tally_of(zoo.pk).sales == 1


def test_counts_add_up_over_several_prunings(zoo):
    for round_ in (1, 2):
        sell_to_lab(zoo.pk, give_animal(zoo, "rabbit").id)
        prune(zoo, round_ * 2 * long_after())
    assert not Animal.objects.filter(state="sold").exists()
    assert tally_of(zoo.pk).sales == 2


def test_the_parent_of_a_living_animal_and_one_that_has_just_left_are_kept(zoo):
    parent, childless, recent = (give_animal(zoo, "rabbit").id for _ in range(3))
    Animal.objects.filter(source="shelter").update(second_parent=parent)
    for animal_id in (parent, childless, recent):
        sell_to_lab(zoo.pk, animal_id)
    Animal.objects.filter(pk=recent).update(since=F("since") + long_after())
    prune(zoo, long_after())
    assert set(Animal.objects.filter(state="sold").values_list("pk", flat=True)) == {parent, recent}


def copies(row, count):
    """As if it had been done so many times more."""
    model, row.pk = type(row), None
    model.objects.bulk_create(copy(row) for _ in range(count))


def test_a_player_who_never_stops_listing_is_pruned_out_of_turn(zoo, monkeypatch):
    monkeypatch.setattr(pruning, "ACTIONS_BETWEEN_PRUNINGS", 4)
    left_in_its_slot = withdraw_lot(zoo.pk, put_up(zoo).id)
    copies(Lot.objects.get(), 400)
    run_ticks(1)
    assert Lot.objects.count() == 401
    withdraw_lot(zoo.pk, (last := list_animal(zoo.pk, left_in_its_slot.id, Terms(40))).id)
    run_ticks(1)
    assert (Lot.objects.count(), Lot.objects.latest("pk").pk, audit()) == (200, last.id, [])


def test_a_backlog_is_pruned_2000_rows_at_a_time(zoo):
    withdraw_lot(zoo.pk, put_up(zoo).id)
    copies(Lot.objects.get(), 2499)
    prune(zoo, long_after())
    assert Lot.objects.count() == 500
    prune(zoo, long_after() + TICKS_BETWEEN_PRUNINGS)
    assert Lot.objects.count() == 0


def test_a_flood_of_recent_lines_is_cut_short_and_every_ticks_sums_stay(zoo, settings):
    settings.KEPT_LINES = 10
    LedgerLine.objects.bulk_create(
        LedgerLine(zoo=zoo, tick=tick, code="GRANT", params={}, currency="coins", amount=amount)
        for tick in (1, 2)
        for amount in (5, -5) * 600
    )
    copies(JournalEntry.objects.filter(zoo=zoo).first(), 1500)
    prune(zoo, 3)
    lines = LedgerLine.objects.filter(zoo=zoo, code="GRANT")
    assert lines.count() <= 1010 + 4
    earned = lines.filter(amount__gt=0).values_list("tick").annotate(Sum("amount")).order_by("tick")
    assert list(earned) == [(1, 3000), (2, 3000)]
    assert (JournalEntry.objects.filter(zoo=zoo).count(), audit()) == (1010, [])


def test_a_flood_of_sales_to_labs_leaves_500_animals_and_the_whole_count(zoo):
    sell_to_lab(zoo.pk, give_animal(zoo, "rabbit").id)
    copies(Animal.objects.get(state="sold"), 599)
    prune(zoo, 1)
    assert (Animal.objects.filter(state="sold").count(), tally_of(zoo.pk).sales) == (500, 600)


def test_no_flood_hides_a_sale_between_zoos_from_operators(zoo, stranger, traded):
    sell_to_lab(stranger.pk, traded)
    copies(Animal.objects.get(pk=traded), 600)
    Lot.objects.all().delete()
    prune(stranger, 1)
    assert Sale.objects.get().animal_id == traded


def test_an_animal_sold_again_and_again_keeps_its_first_sale_and_its_last_20(zoo, stranger, traded):
    first = Sale.objects.get()
    again = {"animal_id": traded, "species": "rabbit", "reference": 50, "tick": 0}
    Sale.objects.bulk_create(Sale(seller=zoo, buyer=stranger, price=n, **again) for n in range(30))
    remembered = [first.price, *range(10, 30)]
    owners = history_of(stranger, live_content(), traded).owners
    assert [owner.price for owner in owners] == [None, *remembered]
    prune(stranger, long_after())
    assert list(Sale.objects.order_by("pk").values_list("price", flat=True)) == remembered
    assert career_of(stranger.pk).purchases == 31


def test_an_account_keeps_its_newest_5000_receipts(zoo):
    Receipt.objects.bulk_create(Receipt(user=zoo.owner, key=str(key)) for key in range(5100))
    prune(zoo, 1)
    assert (Receipt.objects.count(), Receipt.objects.earliest("pk").key) == (5000, "100")


def test_expired_sessions_go_once_a_game_day(world):
    for key, days in (("old", -1), ("live", 1)):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days))
    skip_to(23)
    run_ticks(1)
    assert Session.objects.get().pk == "live"
