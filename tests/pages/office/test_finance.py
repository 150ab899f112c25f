"""Finance adds up to the purse at any age."""

import re

import pytest

from apps.standing_orders.operations import set_food_order
from apps.world.queries import current_tick
from apps.zoo.operations import actions
from apps.zoo.operations.pruning import roll_up_ledgers
from apps.zoo.queries import estate_of
from apps.zoo.rules.routine import ticks_to_day_close
from tests.support.cities import add_city, lone_zoo, skip_to
from tests.support.game import run_ticks
from tests.support.map_pages import client_of
from tests.support.pages import text_of


@pytest.fixture
def zoo(db):
    return lone_zoo()


def purse(zoo):
    return estate_of(zoo.pk).zoo.coins


def close_the_day(zoo):
    run_ticks(ticks_to_day_close(estate_of(zoo.pk).zoo))


def amounts(client, label, count=1):
    found = re.search(label + r" \$([\d,]+)" * count, text_of(client.get("/finance/")))
    assert found, label
    return [int(amount.replace(",", "")) for amount in found.groups()]


def statement(client):
    """The opening balance, what came in, and what went out."""
    return amounts(client, "Opening balance") + amounts(client, "Total", 2)


def test_the_statement_opens_with_the_purse_of_its_first_day(zoo, owner, monkeypatch):
    monkeypatch.setattr("apps.pages.office.presenters.finance.DAYS_IN_DETAIL", 2)
    close_the_day(zoo)
    then = purse(zoo)
    close_the_day(zoo)
    actions.buy_cell(zoo.pk)
    run_ticks(2)

    opening, earned, spent = statement(owner)

    assert opening == then
    assert [opening + earned - spent] == amounts(owner, "In the purse now") == [purse(zoo)]


def test_today_begins_when_the_zoo_last_closed_its_day(zoo, owner):
    close_the_day(zoo)
    then = purse(zoo)
    actions.buy_cell(zoo.pk)
    run_ticks(2)
    assert amounts(owner, "Today", 2) == [purse(zoo) - then + 200, 200]


def test_a_holiday_takes_nothing_off_the_statement(zoo, owner):
    close_the_day(zoo)
    before = amounts(owner, "Total", 2)
    actions.set_holiday(zoo.pk, True)
    skip_to(1000)
    assert amounts(owner, "Total", 2) == before


def test_lines_that_were_rolled_up_count_in_the_opening_balance(zoo, owner):
    for _ in range(2):
        close_the_day(zoo)
    then = purse(zoo)
    actions.buy_cell(zoo.pk)
    roll_up_ledgers([zoo.pk], kept=1, before_tick=current_tick() + 1)

    assert amounts(owner, "Opening balance") == [then]


def test_the_days_profit_is_the_advisers_and_is_what_the_day_brings_even_at_a_peak(db):
    weathers = {key: {"visitors": 1} for key in ("clouds", "heat", "rain", "snow", "storm")}
    zoo = lone_zoo(
        buildings={"ticket_office": {"capacity": 1000}},
        weathers=weathers,
        start_tuning={"default": {"first_birth_ticks": 100}},
    )
    add_city(zoo, 100, 250_000)
    run_ticks(7)
    owner, before = client_of(zoo), purse(zoo)

    promised = {
        re.search(r"\$([\d,]+)\s?Profit", text_of(owner.get(page)))[1].replace(",", "")
        for page in ("/finance/", "/adviser/")
    }
    run_ticks(24)

    [profit] = promised
    assert int(profit) == pytest.approx(purse(zoo) - before, rel=0.01)


def test_food_is_priced_at_the_orders_market_even_if_its_people_are_too_far_to_visit(db):
    zoo = lone_zoo(city_tuning={"default": {"reach_km": 100, "ration_price": 2}})
    set_food_order(zoo.pk, add_city(zoo, 200, wealth=0.5), 7)
    # Two rations, at half the usual price.
    assert "$2Food" in text_of(client_of(zoo).get("/finance/"))
