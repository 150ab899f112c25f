"""Babies that find the nursery full. Here their lots last 3 ticks, and they have 5 in all."""

import pytest
from django.core.management import call_command

from apps.core.rules.refusals import attempt
from apps.game.queries.audit import audit
from apps.trade.models import Lot
from apps.trade.operations import buying, selling
from apps.zoo.models import Animal, LedgerLine, Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import acting
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.market import lines, purses
from tests.support.worlds import fixed_world


@pytest.fixture
def world(db):
    yield fixed_world(
        start_tuning={"default": {"first_birth_ticks": 1}},
        care_tuning={"default": {"absence_ticks": 4, "return_ticks": 1, "survival_delay": 0}},
        dangers={"baby_unsold": {"ticks": 5}},
        auction_tuning={"default": {"newborn_ticks": 3}},
        player_trade_tuning={"default": {"gains_allowance": 100}},
    )
    assert audit() == []


def born_for_sale(zoo):
    with acting(zoo.pk) as (estate, edit):
        lodging.add_animal(estate, edit.content, "duck", Source.BORN, "nursery", baby=True)
    place_starters(zoo)
    watch(zoo, 1)
    return Animal.objects.get(state="for_sale")


def watch(zoo, ticks):
    for _ in range(ticks):
        run_ticks(1)
        actions.note_presence(zoo.pk)


def lots():
    return list(Lot.objects.order_by("pk").values_list("opened_at", "ends_at", "reserve", "status"))


def test_it_lists_itself_again_until_its_deadline_and_then_goes_to_a_lab(zoo):
    baby = born_for_sale(zoo)
    selling.set_newborn_reserve(zoo.pk, "rabbit", 70)
    watch(zoo, 6)
    assert lots() == [(1, 4, 50, "unsold"), (5, 6, 70, "unsold")]
    baby.refresh_from_db()
    assert (baby.state, LedgerLine.objects.get(code="LAB_SALE").amount) == ("sold", 25)


def test_without_the_standing_order_it_dies(zoo):
    actions.set_unsold_order(zoo.pk, False)
    baby = born_for_sale(zoo)
    watch(zoo, 6)
    baby.refresh_from_db()
    assert (baby.state, baby.death_cause, lines("DIED")) == ("dead", "baby_unsold", [zoo.pk])


def test_a_frozen_market_costs_a_baby_none_of_its_time(zoo):
    actions.set_unsold_order(zoo.pk, False)
    baby = born_for_sale(zoo)
    call_command("freeze_market")
    watch(zoo, 8)
    call_command("reopen_market")
    watch(zoo, 4)
    baby.refresh_from_db()
    assert (baby.state, lots()[0]) == ("for_sale", (1, 12, 50, "unsold"))
    watch(zoo, 2)
    baby.refresh_from_db()
    assert baby.death_cause == "baby_unsold"


def test_no_baby_dies_while_a_bid_stands_and_it_goes_to_the_buyers_nursery(zoo):
    actions.set_unsold_order(zoo.pk, False)
    baby = born_for_sale(zoo)
    watch(zoo, 4)
    buyer = new_zoo("buyer")
    buying.place_bid(buyer.pk, Lot.objects.get(status="open").pk, 60)
    watch(zoo, 9)
    assert lots()[1:] == [(5, 8, 50, "sold")]
    baby.refresh_from_db()
    assert (baby.zoo, baby.state, baby.first_parent.zoo) == (buyer, "nursery", zoo)
    assert (lines("DIED"), purses(buyer)) == ([], [550])


def test_a_reserve_is_a_lawful_price_of_a_known_species_and_can_be_cleared(zoo):
    for price in 25, 251, 1.5:
        assert attempt(selling.set_newborn_reserve, zoo.pk, "rabbit", price).code == "BAD_PRICE"
    assert attempt(selling.set_newborn_reserve, zoo.pk, "dodo", 50).code == "UNKNOWN_SPECIES"
    selling.set_newborn_reserve(zoo.pk, "rabbit", 70)
    selling.set_newborn_reserve(zoo.pk, "rabbit", None)
    born_for_sale(zoo)
    assert lots() == [(1, 4, 50, "open")]


def test_its_lot_opens_no_higher_than_a_player_may_pay(zoo):
    selling.set_newborn_reserve(zoo.pk, "rabbit", 250)
    born_for_sale(zoo)
    now = Zoo.objects.get(pk=zoo.pk)
    takings = now.takings_total + now.unbooked_tickets + now.unbooked_gifts + now.unbooked_parking
    assert Lot.objects.get().opening_price == 50 + 100 + takings < 250


def test_a_sale_that_the_limit_on_gains_undoes_gives_it_its_time_back(zoo, stranger, monkeypatch):
    actions.set_unsold_order(zoo.pk, False)
    baby = born_for_sale(zoo)
    watch(zoo, 4)
    last = Lot.objects.get(status="open")
    Lot.objects.filter(pk=last.pk).update(reference=5000)
    with monkeypatch.context() as unlimited:
        unlimited.setattr(buying, "fair_prices", lambda *_, **__: None)
        buying.place_bid(stranger.pk, last.pk, 50)
    while not lines("SALE_OVER_LIMIT"):
        assert Lot.objects.get(pk=last.pk).status == "open"
        watch(zoo, 1)
    watch(zoo, 1)
    baby.refresh_from_db()
    assert (baby.state, baby.listed) == ("for_sale", True)
