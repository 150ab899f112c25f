"""Actions and holidays on the database."""

import pytest

from apps.core.rules.numbers import MAX_AMOUNT
from apps.core.rules.refusals import NotFound, Refusal
from apps.game.queries.audit import audit
from apps.trade.operations import selling
from apps.trade.operations.selling import sell_to_lab
from apps.zoo.models import Cell, JournalEntry, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import acting
from apps.zoo.queries import estate_of
from apps.zoo.rules import purse
from apps.zoo.rules.messages import ZooReason
from tests.support.game import building, give_animal, place_starters, run_ticks
from tests.support.state import stored_state


def test_a_strangers_things_are_not_found(zoo, stranger):
    animal, _ = place_starters(zoo)
    store, before = building(zoo, "food"), stored_state()
    for action, *arguments in [
        (actions.upgrade, store.id),
        (actions.move_building, store.id, 1, 3),
        (actions.demolish, store.id),
        (actions.place_animal, animal.id, 1, 3),
        (selling.take_back, animal.id),
        (actions.pause_pair, animal.id, True),
        (sell_to_lab, animal.id),
    ]:
        with pytest.raises(NotFound):
            action(stranger.pk, *arguments)
    with pytest.raises(NotFound):
        actions.buy_cell(0)
    assert stored_state() == before


def test_a_refusal_takes_back_what_the_action_had_done(zoo):
    def pay_twice():
        with acting(zoo.pk) as (estate, edit):
            purse.pay(estate, 400, ZooReason.LAND)
            edit.save()
            purse.pay(estate, 400, ZooReason.LAND)

    before = stored_state()
    with pytest.raises(Refusal, match="NOT_ENOUGH_COINS"):
        pay_twice()
    assert stored_state() == before


def test_cells_follow_a_large_animal_and_are_freed_when_it_leaves(zoo):
    elephant = give_animal(zoo, "elephant", at=(1, 2))
    actions.place_animal(zoo.pk, elephant.id, 2, 2)
    marked = Cell.objects.filter(animal=elephant.id).values_list("x", "y")
    assert set(marked) == {(2, 2), (2, 3), (3, 2), (3, 3)}
    sell_to_lab(zoo.pk, elephant.id)
    assert not marked.all()


def test_a_bad_amount_is_refused_and_changes_nothing(zoo):
    before = stored_state()
    for amount, code in [
        (1.5, "BAD_AMOUNT"),
        (float("nan"), "BAD_AMOUNT"),
        (float("inf"), "BAD_AMOUNT"),
        (-601, "CANNOT_TAKE"),
        (MAX_AMOUNT + 1, "BAD_AMOUNT"),
    ]:
        for amounts in ({"coins": amount, "research": 1}, {"coins": 1, "research": amount}):
            with pytest.raises(Refusal, match=code):
                actions.grant(zoo.pk, **amounts)
    with pytest.raises(Refusal, match="PURSE_FULL"):
        actions.grant(zoo.pk, MAX_AMOUNT)
    assert stored_state() == before


def test_a_zoo_at_the_top_can_still_be_granted_the_other_currency_or_be_taken_from(zoo):
    actions.grant(zoo.pk, research=MAX_AMOUNT)
    run_ticks(2)
    assert actions.grant(zoo.pk, coins=1).zoo.coins == 601
    assert actions.grant(zoo.pk, research=-1).zoo.research == MAX_AMOUNT + 1
    assert audit() == []


def test_a_holiday_credits_nothing_and_timers_resume(zoo):
    place_starters(zoo)
    run_ticks(2)
    actions.set_holiday(zoo.pk, True)
    before = estate_of(zoo.pk)
    run_ticks(30)
    assert estate_of(zoo.pk) == before

    actions.set_holiday(zoo.pk, False)
    run_ticks(27)
    assert Zoo.objects.values_list("clock", "research", "births").get() == (29, 29, 0)
    run_ticks(1)
    assert estate_of(zoo.pk).zoo.births == 1


def test_looking_is_presence_but_ends_no_holiday_and_a_grant_is_neither(zoo):
    run_ticks(1)
    actions.note_presence(zoo.pk)
    run_ticks(1)
    assert actions.grant(zoo.pk, 1).zoo.seen_at == 1
    actions.set_holiday(zoo.pk, True)
    actions.note_presence(zoo.pk)
    assert actions.grant(zoo.pk, 1).zoo.on_holiday
    actions.buy_cell(zoo.pk)
    assert not estate_of(zoo.pk).zoo.on_holiday


def test_asking_twice_for_a_holiday_starts_one(zoo):
    actions.set_holiday(zoo.pk, True)
    actions.set_holiday(zoo.pk, True)
    lines = JournalEntry.objects.filter(code__startswith="HOLIDAY")
    assert [line.code for line in lines] == ["HOLIDAY_STARTED"]
