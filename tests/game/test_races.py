from functools import partial

import pytest
from django.db import connection

from apps.accounts.models import User
from apps.accounts.receipts import act_once
from apps.game.operations.sign_up import sign_up
from apps.game.operations.tick import run_scheduled_tick, run_tick
from apps.game.queries.audit import audit
from apps.objectives.operations import claim_objective
from apps.trade.models import Delivery
from apps.trade.operations.deliveries import deliver
from apps.trade.operations.selling import sell_to_lab
from apps.world.models import Site
from apps.zoo.models import JournalEntry, LedgerLine, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import Store, editing
from apps.zoo.queries import estate_of
from tests.support.game import building, place_starters
from tests.support.labs import buy_from_lab
from tests.support.races import race, tally

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def ten_upgrades_with_money_for_one(zoo):
    actions.grant(zoo.pk, 60 - 600)
    upgrade = partial(actions.upgrade, zoo.pk, building(zoo, "food").id)
    # The price depends on the buildings, so each thread must have read those too.
    return tally(race(*[upgrade] * 10, after=(Store, "estates")))


def test_of_ten_upgrades_at_once_with_money_for_one_one_succeeds(zoo):
    assert ten_upgrades_with_money_for_one(zoo) == {"done": 1, "NOT_ENOUGH_COINS": 9}
    assert (building(zoo, "food").level, estate_of(zoo.pk).zoo.coins, audit()) == (2, 0, [])


def test_without_the_lock_all_ten_would_succeed(zoo, monkeypatch):
    monkeypatch.setattr(type(connection.features), "has_select_for_update", False)
    assert ten_upgrades_with_money_for_one(zoo) == {"done": 10}
    assert audit() == [f"Zoo {zoo.pk} holds 0 coins, but its ledger gives -540."]


def test_the_same_request_sent_twice_at_once_acts_once(zoo):
    def submit():
        return act_once(zoo.owner_id, "key", "buy a cell", lambda: actions.buy_cell(zoo.pk).x)

    assert race(submit, submit) == [1, 1]
    assert estate_of(zoo.pk).zoo.coins == 400


def test_one_cell_one_truck_one_animal_and_one_reward_each_go_once(zoo):
    rabbit, _ = place_starters(zoo)
    for action, refusal in [
        (partial(actions.build, zoo.pk, "food", 1, 2), "CELL_OCCUPIED"),
        (partial(buy_from_lab, zoo), "TRUCK_BUSY"),
        (partial(claim_objective, zoo.pk, "place_pair"), "OBJECTIVE_NOT_OPEN"),
        (partial(sell_to_lab, zoo.pk, rabbit.id), "NOT_FOUND"),
    ]:
        assert tally(race(action, action)) == {"done": 1, refusal: 1}
    assert (estate_of(zoo.pk).zoo.coins, audit()) == (600 - 60 - 150 + 50 + 25, [])


def test_a_truck_that_arrives_during_a_tick_and_page_loads_is_unloaded_once(zoo):
    place_starters(zoo)
    delivery = buy_from_lab(zoo)
    Delivery.objects.update(arrives_at=1)
    looks = [partial(estate_of, zoo.pk), partial(actions.note_presence, zoo.pk)] * 3
    race(run_tick, *[partial(deliver, [delivery.pk], 1)] * 3, *looks)
    assert [animal.species for animal in estate_of(zoo.pk).animals_in("reception")] == ["duck"]
    assert JournalEntry.objects.filter(code="DELIVERY_COMPLETE").count() == 1
    assert LedgerLine.objects.filter(code="LAB_PURCHASE").count() == 1
    assert audit() == []


def test_an_action_racing_the_tick_loses_neither_its_payment_nor_the_takings(zoo):
    place_starters(zoo)
    race(run_tick, partial(actions.buy_cell, zoo.pk))
    estate = estate_of(zoo.pk)
    # Four tickets at 3.25 hours × (√2.3562) ** 0.6
    assert (estate.zoo.coins, estate.zoo.clock, len(estate.cells)) == (600 - 200 + 16, 1, 31)
    assert audit() == []


def test_two_beats_at_once_run_one_tick(zoo):
    assert set(race(run_scheduled_tick, run_scheduled_tick)) == {1, None}
    assert Zoo.objects.get().clock == 1


def test_two_zoos_locked_in_either_order_do_not_deadlock(zoo, stranger):
    def lock(*ids):
        with editing(*ids) as edit:
            return list(edit.estates)

    both = [zoo.pk, stranger.pk]
    assert race(partial(lock, *both), partial(lock, *reversed(both)), run_tick) == [both, both, 1]


def test_parallel_sign_ups_share_no_name_number_or_site(world):
    names = ["ash", "ASH", "birch", "cedar"]
    outcomes = race(*(partial(sign_up, name, None, f"Zoo {n}") for n, name in enumerate(names)))
    assert tally(outcomes) == {"done": 3, "NAME_TAKEN": 1}
    assert sorted(Zoo.objects.values_list("serial", flat=True)) == [1, 2, 3]
    assert User.objects.count() == Site.objects.filter(kind="zoo").count() == 3
    assert Site.objects.values("x", "y").distinct().count() == Site.objects.count()
    assert audit() == []
